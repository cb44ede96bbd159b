// Little Horses for two on boardgame.io, by Truhla's default rules. Run through benchmarks/server.py.
//   serve PORT [FOLDER]        in memory, or with its FlatFile store
//   play PORT TABLES MOVES     prints "ready", plays after a line of input, and prints "done"
const { once } = require("node:events");
const { INVALID_MOVE } = require("boardgame.io/core");

const TRACK = 56;
const LAST = 62;

/** Where a position of the other player lies on one's own way. */
const across = (position) => (position >= 1 && position <= TRACK ? ((position + 27) % TRACK) + 1 : -1);
const destination = (position, die) => (position === 0 ? 1 : position + die);

function movable(G, seat) {
  const own = G.horses[seat];
  const others = [...own, ...G.horses[1 - seat].map(across)];
  return [...new Set(own)].filter((position) => {
    const target = destination(position, G.die);
    const blocked = own.includes(target) || others.some((other) => position < other && other < target);
    return (position > 0 || G.die === 6) && target <= LAST && !blocked;
  });
}

function roll({ G, playerID, random, events }) {
  if (G.die) return INVALID_MOVE;
  G.die = random.D6();
  if (movable(G, playerID).length) return;
  const onTrack = G.horses[playerID].some((position) => position >= 1 && position <= TRACK);
  if (G.die !== 6 && (onTrack || ++G.misses === 3)) {
    G.misses = 0;
    events.endTurn();
  }
  G.die = 0;
}

function move({ G, playerID, events }, position) {
  if (!G.die || !movable(G, playerID).includes(position)) return INVALID_MOVE;
  const own = G.horses[playerID];
  const target = destination(position, G.die);
  own[own.indexOf(position)] = target;
  const hit = G.horses[1 - playerID].findIndex((other) => across(other) === target);
  if (hit >= 0) G.horses[1 - playerID][hit] = 0;
  if (G.die !== 6) {
    G.misses = 0;
    events.endTurn();
  }
  G.die = 0;
}

const game = {
  name: "horses",
  // Its undo stack would make every move dearer.
  disableUndo: true,
  setup: () => ({ horses: [Array(4).fill(0), Array(4).fill(0)], die: 0, misses: 0 }),
  moves: { roll: { move: roll, client: false }, move: { move, client: false } },
  endIf: ({ G }) => G.horses.some((own) => own.every((position) => position > TRACK)),
};

async function serve(port, folder) {
  const { Server, FlatFile } = require("boardgame.io/server");
  const server = Server({ games: [game], origins: [], db: folder && new FlatFile({ dir: folder }) });
  await server.db.connect();
  const { app } = server;
  // Its own run() takes a port, and would listen on every interface.
  const listen = app.listen.bind(app);
  app.listen = (_, ready) => listen(Number(port), "127.0.0.1", ready);
  await server.run(Number(port), () => console.log("ready"));
}

async function seatPlayers(port, moves) {
  const { Client, LobbyClient } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const server = `http://127.0.0.1:${port}`;
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
  const seats = [];
  for (const playerID of ["0", "1"]) {
    seats.push(await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID }));
  }
  const starts = [];
  for (const { playerID, playerCredentials: credentials } of seats) {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
    client.start();
    await new Promise((synced) => client.subscribe((state) => state && synced()));
    starts.push(() => playOut(client, playerID, moves));
  }
  return starts;
}

function playOut(client, seat, moves) {
  let answered = -1;
  return new Promise((finished) => {
    const answer = ({ G, ctx, _stateID: made }) => {
      if (made >= moves) return finished();
      if (ctx.currentPlayer !== seat || made === answered) return;
      answered = made;
      const choices = G.die ? movable(G, seat) : [];
      if (G.die) client.moves.move(choices[Math.floor(Math.random() * choices.length)]);
      else client.moves.roll();
    };
    client.subscribe(answer);
    answer(client.getState());
  });
}

async function play(port, tables, moves) {
  const starts = [];
  for (let table = 0; table < tables; table++) starts.push(...(await seatPlayers(port, Number(moves))));
  console.log("ready");
  await once(process.stdin, "data");
  await Promise.all(starts.map((start) => start()));
  console.log("done");
}

({ serve, play })[process.argv[2]](...process.argv.slice(3));
