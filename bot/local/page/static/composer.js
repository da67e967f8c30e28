// The bar at the bottom: typing, replying, the command menu and files.

import { sendCommand, sendFile, sendText } from "./actions.js";
import { byId, element, plainText } from "./text.js";
import { word } from "./words.js";

const [form, draft, menuButton, menu, attach, picker] =
  ["composer", "draft", "menu", "commands", "attach", "file"].map(byId);

let commands = [];
let bot;
let replyTo = null;

export function showComposer(newCommands, newBot) {
  draft.placeholder = word("message");
  menuButton.disabled = newCommands.length === 0;
  commands = newCommands;
  bot = newBot;
}

// Makes the next text a reply to this message's node, or for null to none.
export function setReply(message) {
  replyTo = message && Number(message.dataset.id);
  byId("replying").hidden = !message;
  if (!message) return;
  byId("replied").replaceChildren(...plainText(message.querySelector(".text").textContent.split("\n")[0]));
  draft.focus();
}

// Lists the commands that start with the prefix, or closes the menu for null.
function showMenu(prefix) {
  const matching = commands.filter(({ command }) => prefix !== null && command.startsWith(prefix));
  menu.replaceChildren(...matching.map(menuItem));
  menu.hidden = matching.length === 0;
  menuButton.setAttribute("aria-expanded", !menu.hidden);
}

function menuItem({ command, description }) {
  const onclick = () => {
    sendCommand(`/${command}`, bot);
    setDraft(draft.value.startsWith("/") ? "" : draft.value);
    menuButton.focus();
  };
  const parts = [description, `/${command}`].map((text) => element("span", {}, text));
  return element("button", { type: "button", onclick }, ...parts);
}

function setDraft(text) {
  draft.value = text;
  fitDraft();
  showMenu(null);
}

function fitDraft() {
  draft.style.height = "auto";
  draft.style.height = `${draft.scrollHeight}px`;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = draft.value;
  draft.focus();
  if (!text.trim()) return;
  setDraft("");
  const sent = sendText(text, replyTo);
  setReply(null);
  if (!(await sent) && !draft.value) setDraft(text);
});

byId("no-reply").addEventListener("click", () => setReply(null));

draft.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

draft.addEventListener("input", () => {
  fitDraft();
  showMenu(/^\/(\w*)$/.exec(draft.value)?.[1].toLowerCase() ?? null);
});

menuButton.addEventListener("click", () => {
  showMenu(menu.hidden ? "" : null);
  menu.firstChild?.focus();
});

document.addEventListener("click", ({ target }) => {
  if (!form.contains(target)) showMenu(null);
});

document.addEventListener("keydown", (event) => {
  const isLetter = /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (event.key === "Escape" && !menu.hidden) {
    showMenu(null);
    draft.focus();
  } else if (isLetter && !event.target.closest("select, dialog, [popover]")) {
    draft.focus(); // a move can be typed straight after a tap
  }
});

attach.addEventListener("click", () => picker.click());

picker.addEventListener("change", () => {
  [...picker.files].forEach(sendFile);
  picker.value = "";
});

function takeFiles(event, { files }) {
  if (files.length === 0) return;
  event.preventDefault();
  [...files].forEach(sendFile);
}

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => takeFiles(event, event.dataTransfer));
document.addEventListener("paste", (event) => takeFiles(event, event.clipboardData));
