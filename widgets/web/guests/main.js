// The page's host for a guest: a WebSocket to the server, which it opens again when it drops.
// Each connection is a new page there, which carries on from what this browser keeps.

import { mount } from "../page/page.js";
import { Store } from "../page/storage.js";
import { newLayers } from "../site/layers.js";

const PATIENCE_MS = 10_000; // for a connection, or for an answer
const LONGEST_PAUSE_MS = 5000;
const OUT_OF_DATE = 4000;
const LOST = "The connection is lost. Your game is saved, as far as you see it here.";
const AWAY = "The server is not answering.";

// Binder adds its owner's token to a link, and this address may be on a projector.
history.replaceState(null, "", location.pathname + location.hash);
document.getElementById("unable").remove();

const layers = newLayers();
const facts = { baseUrl: new URL("..", location).pathname };
const host = { send, layers, facts, store: new Store("app"), ownsAddress: true, isDark() {} };
const page = mount(document.body, host, new AbortController().signal);
let socket, timer; // The timer gives up on the socket or, when there is none, makes the next.
let failures = 0;
let trouble = "";

function connect() {
  const address = new URL(`socket?version=${document.body.dataset.version}`, location);
  socket = new WebSocket(address.href.replace("http", "ws"));
  socket.onopen = () => page.hello();
  socket.onmessage = ({ data }) => show(JSON.parse(data));
  socket.onclose = ({ code }) => (code === OUT_OF_DATE ? location.reload() : drop());
  after(PATIENCE_MS, giveUp);
}

function after(wait, next) {
  clearTimeout(timer);
  timer = next && setTimeout(next, wait);
}

function send(message, file) {
  if (socket?.readyState !== WebSocket.OPEN) return page.banner.show(trouble);
  const line = JSON.stringify(message);
  socket.send(file ? new Blob([line, "\n", file]) : line);
  if (message.serial && !timer) after(PATIENCE_MS, giveUp);
}

function show(frame) {
  after();
  if (page.banner.text === trouble) page.banner.show("");
  [failures, trouble] = [0, ""];
  layers.paint(frame.paint);
  page.show(frame);
}

/** A network that has gone says nothing, but a slow upload is no fault. */
function giveUp() {
  if (socket.bufferedAmount && socket.bufferedAmount !== socket.waiting) {
    socket.waiting = socket.bufferedAmount;
    after(PATIENCE_MS, giveUp);
  } else drop();
}

async function drop() {
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  // By chance, so that a whole school does not come back in one instant.
  after(Math.min(LONGEST_PAUSE_MS, 500 * 2 ** failures++) * (0.5 + Math.random() / 2), connect);
  const tell = (why) => page.banner.show((trouble = `${why} This page keeps trying.`));
  const usual = "ready" in page.root.dataset ? LOST : AWAY;
  if (!trouble) tell(usual);
  const answer = fetch(`health?origin=${location.origin}`).then((response) => response.json());
  const { refusal } = await answer.catch(() => ({}));
  if (failures) tell(refusal || usual);
}

// After a sleep, a socket that the server has given up looks open until something is sent on it.
setInterval(() => socket?.readyState === WebSocket.OPEN && socket.send(""), PATIENCE_MS);
const hurry = () => socket || document.hidden || connect();
addEventListener("online", hurry);
document.addEventListener("visibilitychange", hurry);
connect();
