// The page's own words. All that is said about the game comes from the library.
const WORDS = {
  otherLanguage: ["Norsk", "English"],
  pickGame: ["Pick a game", "Velg et spill"],
  deckBoard: ["Deck-board Monopol", "Kortstokk-Monopol"],
  aboutDeckBoard: [
    "Roll, buy and build on a ring of playing cards. A fortune of 50 wins.",
    "Kast, kjøp og bygg på en ring av spillkort. En formue på 50 vinner.",
  ],
  aboutBid: [
    "Bid in secret, steal and say Nope! Three complete sets win.",
    "By i hemmelighet, stjel og si Nope! Tre komplette sett vinner.",
  ],
  whoPlays: ["Who is playing?", "Hvem skal spille?"],
  seats: ["seats", "plasser"],
  seat: ["Seat", "Plass"],
  yourName: ["Your name", "Navnet ditt"],
  emptyIsBot: ["A bot takes each seat that has no name.", "En bot tar hver plass som står uten navn."],
  start: ["Start the game", "Start spillet"],
  notOpened: ["The table could not be opened", "Bordet kunne ikke åpnes"],
  ready: ["The table is ready", "Bordet er klart"],
  sendLinks: [
    "Send each player their own link. Whoever has a link plays that seat, and sees its cards.",
    "Send hver spiller sin egen lenke. Den som har lenken, spiller på plassen og ser kortene.",
  ],
  copy: ["Copy", "Kopier"],
  copied: ["Copied", "Kopiert"],
  sitDown: ["Sit down", "Sett deg"],
  yourMove: ["Your move", "Din tur"],
  bid: ["Bid", "By"],
  bidNothing: ["Bid nothing", "By ingenting"],
  coins: ["coins", "mynter"],
  insurance: ["insurance", "forsikring"],
  fewer: ["Fewer", "Færre"],
  more: ["More", "Flere"],
  trade: ["Trade…", "Bytt …"],
  tradeWith: ["Trade with", "Bytt med"],
  youGive: ["You give", "Du gir"],
  youGet: ["You get", "Du får"],
  nothing: ["Nothing to trade", "Ingenting å bytte"],
  sendOffer: ["Send the offer", "Send tilbudet"],
  sell: ["Sell…", "Selg …"],
  sellToBank: ["Sell to the bank for 1 coin", "Selg til banken for 1 mynt"],
  close: ["Close", "Lukk"],
  again: ["New game", "Nytt spill"],
  reconnecting: ["The connection is lost. Trying again…", "Forbindelsen er brutt. Prøver igjen …"],
  noSuchSeat: [
    "This link leads to no seat: it is incomplete, or the table has closed.",
    "Lenken fører ikke til noen plass: Den er ufullstendig, eller bordet er stengt.",
  ],
};

const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;
export const lang = /^(nb|nn|no)\b/.test(wanted) ? "nb" : "en";
export const say = (word) => WORDS[word][lang === "nb" ? 1 : 0];
