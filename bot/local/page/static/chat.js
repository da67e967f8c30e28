// Follows the chat over a WebSocket, and wires the page together.

import { sendText, tap } from "./actions.js";
import { showComposer } from "./composer.js";
import { showMessages } from "./messages.js";
import { chooseLanguage, language, translatePage, word } from "./words.js";

const RECONNECT_MILLISECONDS = 1000;

const byId = (id) => document.getElementById(id);

let chat = null;
let typingEnds;
let drawing = Promise.resolve();

function connect() {
  const socket = new WebSocket(`ws://${location.host}/chat`);
  socket.onopen = () => showPresence("connected");
  socket.onmessage = ({ data }) => {
    chat = JSON.parse(data);
    showTyping(1000 * chat.typingUntil - Date.now());
    redraw();
  };
  socket.onclose = () => {
    clearTimeout(typingEnds);
    showPresence("connecting");
    setTimeout(connect, RECONNECT_MILLISECONDS);
  };
}

function showTyping(milliseconds) {
  clearTimeout(typingEnds);
  showPresence(milliseconds > 0 ? "typing" : "connected");
  if (milliseconds > 0) typingEnds = setTimeout(showTyping, milliseconds, 0);
}

function showPresence(state) {
  if (byId("presence").dataset.text === state) return;
  byId("presence").dataset.text = state;
  byId("presence").textContent = word(state);
}

// One at a time, since a drawing waits for its pictures. Each draws the newest chat.
function redraw() {
  drawing = drawing.then(() => chat && draw(chat)).catch(reportError);
}

async function draw({ bot, commands, description, messages }) {
  const isEmpty = messages.length === 0;
  showComposer(commands[language]);
  await showMessages(messages, bot.name);
  document.title = byId("name").textContent = bot.name;
  byId("description").textContent = description[language];
  byId("description").hidden = !isEmpty || !description[language];
  byId("start").hidden = !isEmpty;
  byId("composer").hidden = isEmpty;
}

// What a link to this bot sends, or null for any other link.
function startCommand(href) {
  const url = new URL(href);
  const isOurs = url.pathname.toLowerCase() === `/${chat.bot.username.toLowerCase()}`;
  if (url.hostname !== "t.me" || !isOurs) return null;
  return `/start ${url.searchParams.get("start") ?? ""}`;
}

byId("messages").addEventListener("click", (event) => {
  const target = event.target.closest("button.key, a[href]");
  if (!target) return;
  if (target.matches("button")) return tap(target);
  const command = target.matches(".command") ? target.textContent : startCommand(target.href);
  if (command) {
    event.preventDefault();
    sendText(command);
  }
});

byId("start").addEventListener("click", () => sendText("/start"));

byId("language").value = language;
byId("language").addEventListener("change", ({ target }) => {
  chooseLanguage(target.value);
  translatePage();
  redraw();
});

translatePage();
showPresence("connecting");
connect();
