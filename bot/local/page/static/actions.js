// What the user does, posted to the server, and the toasts and alerts that answer it.

import { language, word } from "./words.js";

const MAX_FILE_BYTES = 20 * 1024 * 1024;
const TOAST_MILLISECONDS = 2000;
const TOAST_MILLISECONDS_PER_LETTER = 40;

let outbox = Promise.resolve();
let toastTimer;

// Resolves to whether it was sent.
export function sendText(text) {
  return inOrder(() => post("/send", JSON.stringify({ text })));
}

export function sendFile(file) {
  if (file.size === 0 || file.size > MAX_FILE_BYTES) toast(word("badFile"));
  else inOrder(() => post("/upload", file.slice(), { name: file.name }));
}

export async function tap(key) {
  const message = Number(key.closest(".message").dataset.id);
  toast("");
  key.setAttribute("aria-busy", "true");
  const response = await post("/tap", JSON.stringify({ message, data: key.value }));
  const answer = await response?.json();
  key.removeAttribute("aria-busy");
  if (!answer) return;
  if (!answer.answered) toast(word("noAnswer"));
  else if (answer.text) (answer.alert ? showAlert : toast)(answer.text);
}

function inOrder(request) {
  document.getElementById("scroller").scrollTop = 0; // the end, in a reversed column
  outbox = outbox.then(request).then(Boolean);
  return outbox;
}

async function post(path, body, query = {}) {
  const url = `${path}?${new URLSearchParams({ ...query, language })}`;
  const response = await fetch(url, { method: "POST", body }).catch(() => null);
  if (response?.ok) return response;
  toast(word("notSent"));
  return null;
}

function toast(text) {
  const node = document.getElementById("toast");
  node.textContent = text;
  clearTimeout(toastTimer);
  const duration = TOAST_MILLISECONDS + TOAST_MILLISECONDS_PER_LETTER * text.length;
  toastTimer = setTimeout(() => node.replaceChildren(), duration);
}

function showAlert(text) {
  document.getElementById("alert-text").textContent = text;
  document.getElementById("alert").showModal();
}
