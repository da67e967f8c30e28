// Which player the user is, and in which chat. It lives in the address, so each tab has its own.

export function place() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return { player: Number(fields.get("player")) || 1, chat: fields.get("chat") === "group" ? "group" : "private" };
}

export function inGroup() {
  return place().chat === "group";
}

export function go(change) {
  const [old, next] = [place(), { ...place(), ...change }];
  if (old.player !== next.player || old.chat !== next.chat) location.hash = new URLSearchParams(next);
}
