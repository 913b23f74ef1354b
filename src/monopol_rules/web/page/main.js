// One page: with a link's token after the # it is the table, and without, the lobby.
import { $$ } from "./elements.js";
import { showLobby } from "./lobby.js";
import { showTable } from "./table.js";
import { lang, say, switchLanguage } from "./words.js";

document.documentElement.lang = lang;
for (const element of $$("[data-word]")) element.textContent = say(element.dataset.word);
for (const element of $$("[data-label]")) element.setAttribute("aria-label", say(element.dataset.label));
for (const link of $$(".home")) link.search = location.search;
for (const button of $$(".language")) button.onclick = switchLanguage;
window.onhashchange = window.onpopstate = () => location.reload();

if (location.hash) showTable(location.hash.slice(1));
else showLobby();
