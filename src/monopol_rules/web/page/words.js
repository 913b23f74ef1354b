// The page's words, which the server takes from the library's catalogue: see page_words.py.
const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;
export const lang = /^(nb|nn|no)\b/.test(wanted) ? "nb" : "en";

// Without its words the page can say nothing, so it waits for the server.
async function load() {
  for (;;) {
    try {
      const response = await fetch(`words?lang=${lang}`);
      if (response.ok) return await response.json();
    } catch {}
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
const words = await load();

export const say = (word, values = {}) => words[word].replace(/{(\w+)}/g, (_, name) => values[name]);
export const list = (items) => new Intl.ListFormat(lang === "nb" ? "nb" : "en-GB").format(items);
export const otherLanguage = lang === "nb" ? "English" : "Norsk";

export function switchLanguage() {
  history.replaceState(history.state, "", `?lang=${lang === "nb" ? "en" : "nb"}${location.hash}`);
  location.reload();
}
