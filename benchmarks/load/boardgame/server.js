/** Card Night's Crazy Eights, by its default rules. A card is its rank and its suit, such as "8H". */

const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const SUITS = [..."CDHS"];
const DECK = SUITS.flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const CARDS_DEALT = 8;

const plays = (G, card) => card[0] === "8" || card[1] === G.suit || card[0] === G.discards.at(-1)[0];
const canPlay = (G, playerID) => G.hands[playerID].some((card) => plays(G, card));
const canDraw = (G) => G.stock.length > 0 || G.discards.length > 1;

function setup({ ctx, random }) {
  const stock = random.Shuffle(DECK);
  const hands = ctx.playOrder.map(() => stock.splice(-CARDS_DEALT));
  const discards = [stock.pop()];
  return { stock, hands, discards, suit: discards[0][1] };
}

function play({ G, playerID, events }, card, suit) {
  const at = G.hands[playerID].indexOf(card);
  if (at < 0 || !plays(G, card) || (card[0] === "8") !== SUITS.includes(suit)) return INVALID_MOVE;
  G.hands[playerID].splice(at, 1);
  G.discards.push(card);
  G.suit = suit ?? card[1];
  events.endTurn();
}

function draw({ G, playerID, random }) {
  if (canPlay(G, playerID) || !canDraw(G)) return INVALID_MOVE;
  if (!G.stock.length) G.stock = random.Shuffle(G.discards.splice(0, G.discards.length - 1));
  G.hands[playerID].push(G.stock.pop());
}

function pass({ G, playerID, events }) {
  if (canPlay(G, playerID) || canDraw(G)) return INVALID_MOVE;
  events.endTurn();
}

function endIf({ G }) {
  const winner = G.hands.findIndex((hand) => hand.length === 0);
  return winner < 0 ? undefined : { winner };
}

function playerView({ G, playerID }) {
  return {
    hand: G.hands[playerID],
    held: G.hands.map((hand) => hand.length),
    stock: G.stock.length,
    discards: G.discards.length,
    top: G.discards.at(-1),
    suit: G.suit,
  };
}

const game = {
  name: "crazy-eights",
  setup,
  // A client sees only its view, so it cannot work a move out for itself.
  moves: {
    play: { move: play, client: false },
    draw: { move: draw, client: false },
    pass: { move: pass, client: false },
  },
  endIf,
  playerView,
  disableUndo: true,
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// `run` takes only a port, and would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
