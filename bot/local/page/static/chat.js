// Follows the chat over a WebSocket, and wires the page together.

import { copy, sendCommand, start, tap } from "./actions.js";
import { setReply, showComposer } from "./composer.js";
import { follow } from "./links.js";
import { clearMessages, showMessages } from "./messages.js";
import { showOptions } from "./options.js";
import { inGroup, place } from "./place.js";
import { byId, element } from "./text.js";
import { chooseLanguage, language, languages, translatePage, word } from "./words.js";

const RECONNECT_MILLISECONDS = 1000;

let chat = null;
let socket, reconnection, typingEnds;
let drawing = Promise.resolve();

function connect() {
  socket = new WebSocket(`ws://${location.host}/chat?${new URLSearchParams(place())}`);
  socket.onmessage = ({ data }) => {
    chat = JSON.parse(data);
    showTyping(1000 * chat.typingUntil - Date.now());
    redraw();
  };
  socket.onclose = () => {
    clearTimeout(typingEnds);
    showPresence("connecting");
    reconnection = setTimeout(connect, RECONNECT_MILLISECONDS);
  };
}

function changeChat() {
  clearTimeout(reconnection);
  socket.onmessage = socket.onclose = null;
  socket.close();
  chat = null;
  setReply(null);
  drawing = drawing.then(clearMessages);
  connect();
}

function showTyping(milliseconds) {
  clearTimeout(typingEnds);
  const atRest = inGroup() ? "group" : "connected";
  showPresence(milliseconds > 0 ? "typing" : atRest);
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

async function draw(view) {
  const { bot, title, isStarted, commands, description, messages } = view;
  showComposer(commands[language], bot);
  showOptions(view);
  await showMessages(messages);
  document.title = byId("name").textContent = title;
  byId("description").textContent = description[language];
  byId("description").hidden = isStarted || inGroup() || !description[language];
  byId("start").textContent = word(inGroup() ? "addBot" : "start");
  byId("start").hidden = isStarted;
  byId("composer").hidden = !isStarted;
}

byId("messages").addEventListener("click", async (event) => {
  const target = event.target.closest("button, a[href], .copyable");
  if (!target || !chat) return;
  if (target.matches(".copyable")) {
    copy(target.textContent);
  } else if (target.matches(".reply")) {
    setReply(target.closest(".message"));
  } else if (target.matches("button")) {
    const url = await tap(target);
    if (url && chat) follow(url, chat);
  } else if (target.matches(".command")) {
    event.preventDefault();
    sendCommand(target.textContent, chat.bot);
  } else if (follow(target.href, chat)) {
    event.preventDefault();
  }
});

byId("messages").addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.matches(".copyable")) target.click();
});

byId("start").addEventListener("click", start);
addEventListener("hashchange", changeChat);

byId("language").append(...languages.map(({ code, name }) => element("option", { value: code, lang: code }, name)));
byId("language").value = language;
byId("language").addEventListener("change", ({ target }) => {
  chooseLanguage(target.value);
  translatePage();
  redraw();
});

translatePage();
showPresence("connecting");
connect();
