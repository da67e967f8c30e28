// The t.me links that an app opens by itself: those to the bot, and the one that shares.

import { sendText } from "./actions.js";
import { go } from "./place.js";
import { byId, element, plainText, withScheme } from "./text.js";

// Returns whether the link was one of those.
export function follow(href, { bot, group }) {
  const { hostname, pathname, searchParams: query } = new URL(withScheme(href));
  if (hostname !== "t.me") return false;
  if (/^\/share(\/url)?\/?$/.test(pathname)) {
    share([query.get("url"), query.get("text")].filter(Boolean).join("\n"), bot, group);
  } else if (pathname.toLowerCase() !== `/${bot.username.toLowerCase()}`) {
    return false;
  } else if (query.has("startgroup")) {
    sendIn("group", `/start@${bot.username} ${query.get("startgroup")}`);
  } else if (query.has("start")) {
    sendIn("private", `/start ${query.get("start")}`);
  } else {
    go({ chat: "private" });
  }
  return true;
}

function share(text, bot, group) {
  const choice = (chat, title) => element("button", { onclick: () => sendIn(chat, text) }, title);
  byId("shared").replaceChildren(...plainText(text));
  byId("share-chats").replaceChildren(choice("group", group.title), choice("private", bot.name));
  byId("share").showModal();
}

function sendIn(chat, text) {
  go({ chat });
  sendText(text);
}
