// Keeps the list of messages equal to the chat. Nodes are changed in place, so that an edit
// neither flickers nor takes the focus from a button.

import { byId, element, link, markedText, plainText } from "./text.js";
import { inGroup } from "./place.js";
import { language, word } from "./words.js";

const list = byId("messages");
let shown = new Map(); // by message id or day: { node, source }

export function clearMessages() {
  list.replaceChildren();
  shown = new Map();
}

export async function showMessages(messages) {
  const pictures = await loadPictures(messages);
  const next = new Map();
  for (const message of messages) {
    const date = new Date(message.date * 1000);
    const day = date.toDateString();
    const heading = shown.get(day)?.node ?? element("p", { className: "day" });
    if (!next.has(day)) next.set(day, { node: setText(heading, dayName(date)) });

    const source = JSON.stringify([message, language]);
    const node = shown.get(message.id)?.node ?? emptyMessage(message);
    if (shown.get(message.id)?.source !== source) fill(node, message, pictures);
    next.set(message.id, { node, source, url: message.file?.url });
  }
  for (const [key, { node }] of shown) if (!next.has(key)) node.remove();
  [...next.values()].forEach(({ node }, index) => {
    if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
  });
  shown = next;
}

// A picture is decoded before it is shown, so it changes in the same frame as its buttons.
async function loadPictures(messages) {
  const pictures = new Map();
  for (const { id, file } of messages) {
    if (!file?.isPicture || shown.get(id)?.url === file.url) continue;
    const { url: src, width, height } = file;
    pictures.set(id, element("img", { className: "photo", src, width, height }));
  }
  await Promise.allSettled([...pictures.values()].map((picture) => picture.decode()));
  return pictures;
}

function emptyMessage(message) {
  const text = element("div", { className: "text" });
  const node = element(
    "article",
    { className: message.isOwn ? "message own" : "message" },
    element("div", { className: "bubble" }, element("div", { className: "about" }), text, element("time")),
    element("div", { className: "keyboard" }),
  );
  node.dataset.id = message.id;
  // A bot in privacy mode hears no plain text in a group, unless it is a reply.
  if (inGroup() && message.fromBot) node.append(element("button", { type: "button", className: "reply" }));
  return node;
}

function fill(node, message, pictures) {
  const { file, keyboard } = message;
  const [bubble, keys] = node.children;
  const isPhoto = Boolean(file?.isPicture);
  const about = bubble.querySelector(".about");
  node.setAttribute("aria-label", message.isOwn ? word("you") : message.sender);
  node.querySelector(".reply")?.setAttribute("aria-label", word("reply"));
  node.classList.toggle("with-keys", keyboard.length > 0);
  node.classList.toggle("with-photo", isPhoto);
  node.classList.toggle("rang", message.rang);

  about.replaceChildren();
  if (inGroup() && !message.isOwn && !isPhoto) about.append(element("p", { className: "sender" }, message.sender));
  if (message.quote) about.append(element("p", { className: "quote" }, ...plainText(message.quote)));
  if (!isPhoto || pictures.has(message.id)) {
    bubble.querySelector(".photo, .document")?.remove();
    if (file) about.after(pictures.get(message.id) ?? documentLink(file));
  }
  if (isPhoto) {
    about.nextSibling.alt = word("photo");
    node.style.setProperty("--ratio", file.width / file.height);
  }
  bubble.querySelector(".text").replaceChildren(...markedText(message.text, message.entities));

  const date = new Date(message.date * 1000);
  const time = bubble.querySelector("time");
  time.title = message.rang ? word("rang") : "";
  time.dateTime = date.toISOString();
  setText(time, date.toLocaleTimeString(language, { timeStyle: "short", hourCycle: "h23" }));
  fillKeyboard(keys, keyboard);
}

function documentLink({ url, name, size }) {
  const kilobytes = (size / 1000).toLocaleString(language, { maximumFractionDigits: 1 });
  return element(
    "a",
    { className: "document", href: url, download: name },
    element("b", {}, name),
    element("small", {}, size < 1000 ? `${size} B` : `${kilobytes} kB`),
  );
}

function fillKeyboard(keys, rows) {
  rows.forEach((buttons, index) => {
    const row = keys.children[index] ?? keys.appendChild(element("div", { className: "row" }));
    buttons.forEach((button, place) => fillKey(row, row.children[place], button));
    truncate(row, buttons.length);
  });
  truncate(keys, rows.length);
}

function fillKey(row, old, button) {
  const reusable = old?.matches("button") ? old : null;
  const key = button.url ? link(button.url) : (reusable ?? element("button", { type: "button" }));
  key.className = "key";
  key.value = button.callback_data ?? "";
  key.dataset.style = button.style ?? "";
  setText(key, button.text);
  if (!old) row.append(key);
  else if (old !== key) old.replaceWith(key);
}

function truncate(parent, length) {
  while (parent.children.length > length) parent.lastChild.remove();
}

// A screen reader speaks whatever is written into the log, even if it is the same again.
function setText(node, text) {
  if (node.textContent !== text) node.replaceChildren(...plainText(text));
  return node;
}

function dayName(date) {
  if (date.toDateString() === new Date().toDateString()) return word("today");
  return date.toLocaleDateString(language, { day: "numeric", month: "long" });
}
