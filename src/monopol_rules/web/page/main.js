// One page. After the # is a seat's token for the table, an invitation, or nothing for the start screen.
import { $$ } from "./elements.js";
import { showInvitation } from "./joining.js";
import { showLobby } from "./lobby.js";
import { showTable } from "./table.js";
import { lang, otherLanguage, say, switchLanguage } from "./words.js";

document.documentElement.lang = lang;
for (const element of $$("[data-word]")) element.textContent = say(element.dataset.word);
for (const element of $$("[data-label]")) element.setAttribute("aria-label", say(element.dataset.label));
for (const link of $$(".home")) link.search = location.search;
for (const button of $$(".language")) Object.assign(button, { textContent: otherLanguage, onclick: switchLanguage });
window.onhashchange = () => location.reload();
// A page that the browser kept in memory would show a table, or a list of games, as it was.
window.onpageshow = ({ persisted }) => persisted && location.reload();

const [, invited, token] = location.hash.match(/^#(join\/)?(.*)/) ?? [];
if (invited) showInvitation(token);
else if (token) showTable(token);
else showLobby();
