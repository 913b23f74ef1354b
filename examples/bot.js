// A bot for both games, in JavaScript. Try: monopol play bid Åse "program:node examples/bot.js"
// The messages are described in docs/reference/bot-protocol.md.
const lines = require("node:readline").createInterface({ input: process.stdin });

// In order of preference. For anything else it plays the default, such as passing.
const LIKES = ["PlayDrawTwo", "PlayWild", "StealProperty", "PlayNope", "BuyLot", "Build", "PayDeductible"];

function decide({ view, menu }) {
  if (view.phase.type === "Bidding" && menu.picker && !view.offer) {
    // Bid everything for a color that it collects, and one card for any other.
    const collects = view.sets[view.viewer].some((set) => set.color === view.on_auction && !set.complete);
    return { type: "PlaceBid", cards: collects ? menu.picker.cards : menu.picker.cards.slice(-1) };
  }
  const answers = menu.choices.filter((choice) => choice.asked && !choice.violation);
  for (const type of LIKES) {
    const liked = answers.find((choice) => choice.action.type === type);
    if (liked) return liked.action;
  }
  return answers.find((choice) => choice.default).action;
}

lines.on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "start" && message.protocol !== 1) {
    console.error(`This bot speaks protocol 1, not ${message.protocol}.`);
    process.exit(1);
  }
  if (message.type === "move") console.log(JSON.stringify(decide(message)));
});
