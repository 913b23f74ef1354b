// One page: with a seat's token after the # it is the table, and without, the lobby.
import { $ } from "./elements.js";
import { showLobby } from "./lobby.js";
import { showTable } from "./table.js";
import { lang, say } from "./words.js";

document.documentElement.lang = lang;
for (const element of document.querySelectorAll("[data-word]")) {
  element.textContent = say(element.dataset.word);
}
$(".brand").search = $("#again").search = location.search;
$("#language").textContent = say("otherLanguage");
$("#language").onclick = () => (location.search = `lang=${lang === "nb" ? "en" : "nb"}`);
window.onhashchange = () => location.reload();

if (location.hash) showTable(location.hash.slice(1));
else showLobby();
