// What the user does, posted to the server, and the toasts and alerts that answer it.

import { inGroup, place } from "./place.js";
import { byId, plainText } from "./text.js";
import { language, word } from "./words.js";

const MAX_FILE_BYTES = 20 * 1024 * 1024;
const TOAST_MILLISECONDS = 2000;
const TOAST_MILLISECONDS_PER_LETTER = 40;

let outbox = Promise.resolve();
let toastTimer;

// Resolves to whether it was sent.
export function sendText(text, replyTo = null) {
  return postInOrder("/send", JSON.stringify({ text, reply_to: replyTo }));
}

// In a group, an app adds the bot's name to a command that is tapped or picked from the menu.
export function sendCommand(command, bot) {
  return sendText(inGroup() && !command.includes("@") ? `${command}@${bot.username}` : command);
}

export function start() {
  return inGroup() ? postInOrder("/add-bot", "") : sendText("/start");
}

export async function copy(text) {
  await navigator.clipboard.writeText(text);
  toast(word("copied"));
}

export function sendFile(file) {
  if (file.size === 0 || file.size > MAX_FILE_BYTES) toast(word("badFile"));
  else postInOrder("/upload", file.slice(), { name: file.name });
}

// Resolves to the link that the bot answered with, if any.
export async function tap(key) {
  const message = Number(key.closest(".message").dataset.id);
  toast("");
  key.setAttribute("aria-busy", "true");
  const response = await post("/tap", JSON.stringify({ message, data: key.value }), place());
  const answer = await response?.json();
  key.removeAttribute("aria-busy");
  if (!answer) return;
  if (!answer.answered) toast(word("noAnswer"));
  else if (answer.text) (answer.alert ? showAlert : toast)(answer.text);
  return answer.url;
}

function postInOrder(path, body, fields = {}) {
  const query = { ...place(), ...fields };
  byId("scroller").scrollTop = 0; // the end, in a reversed column
  outbox = outbox.then(() => post(path, body, query)).then(Boolean);
  return outbox;
}

async function post(path, body, query) {
  const url = `${path}?${new URLSearchParams({ ...query, language })}`;
  const response = await fetch(url, { method: "POST", body }).catch(() => null);
  if (response?.ok) return response;
  toast(word("notSent"));
  return null;
}

function toast(text) {
  const node = byId("toast");
  node.replaceChildren(...plainText(text));
  clearTimeout(toastTimer);
  const duration = TOAST_MILLISECONDS + TOAST_MILLISECONDS_PER_LETTER * text.length;
  toastTimer = setTimeout(() => node.replaceChildren(), duration);
}

function showAlert(text) {
  byId("alert-text").replaceChildren(...plainText(text));
  byId("alert").showModal();
}
