"""What a player can see. The same code watches the old release and today's bot."""


async def exported(player):
    """The game on the table as a file's text, or None if there is none."""
    (answer,) = await player.sends("/export")
    return answer.document and answer.document.decode()


async def after_tap(player, message, data):
    """The toast, and the words and labels of every message that the tap made or changed."""
    before = player.messages
    await player.forges(data, on=message)
    changed = [shown for shown in player.messages if shown not in before]
    labels = [button.text for shown in changed for button in shown.buttons]
    return "\n".join([player.last_toast or "", *(shown.text for shown in changed), *labels])


async def history(player):
    """The game as it stands, after a redo, and after each undo that changes it."""
    seen = [await player.moves()]
    await player.sends("/redo")
    while (moves := await player.moves()) != seen[-1] or len(seen) == 1:
        seen.append(moves)
        await player.sends("/undo")
    return seen
