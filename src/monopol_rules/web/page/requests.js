// Asking the server over HTTP.
import { lang, say } from "./words.js";

export const address = (route, query = {}) => `${route}?${new URLSearchParams({ lang, ...query })}`;

// Gives the answer's JSON. Whatever goes wrong gives an `error`, as the server's own refusals do.
export async function request(route, { body, query } = {}) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    return await (await fetch(address(route, query), post)).json();
  } catch {
    return { error: say("noAnswer") };
  }
}
