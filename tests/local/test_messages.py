"""Sending, editing and deleting, with Telegram's limits and its exact refusals."""

from datetime import UTC, datetime

import pytest

from bot.local import Entity, LocalTelegram, Retention
from tests.local.client import Client, gif, keyboard, png


def one_button(**fields):
    return {"inline_keyboard": [[{"text": "a", **fields}]]}


@pytest.fixture
async def board(api, ada):
    """The parameters that name a photo of the bot's."""
    sent = await api.ok(
        "sendPhoto", chat_id=ada.chat_id, photo=png(), caption="1", reply_markup=keyboard("Draw")
    )
    return {"chat_id": ada.chat_id, "message_id": sent["message_id"]}


@pytest.mark.parametrize(
    ("params", "refusal"),
    [
        ({"text": ""}, "message text is empty"),
        ({"text": "<b> </b>", "parse_mode": "HTML"}, "text must be non-empty"),
        ({"text": "🏠" * 2048 + "a"}, "message is too long"),
        ({"text": "<x>", "parse_mode": "HTML"}, "can't parse entities: Unsupported start tag"),
        ({"parse_mode": "MarkdownV2"}, "the local stand-in does not support Markdown"),
        ({"chat_id": 5}, "chat not found"),
        ({"chat_id": "@somebody"}, "chat not found"),
        ({"message_thread_id": 9}, "message thread not found"),
        ({"reply_parameters": {"message_id": 9}}, "message to be replied not found"),
        ({"reply_markup": "{"}, "can't parse reply_markup JSON object"),
        ({"reply_markup": one_button(callback_data="ø" * 32 + "a")}, "BUTTON_DATA_INVALID"),
        ({"reply_markup": one_button()}, "can't parse inline keyboard button: Text buttons"),
        ({"reply_markup": one_button(url="javascript:1")}, "inline keyboard button URL"),
        ({"reply_markup": one_button(callback_data="a", style="pink")}, "can't parse inline"),
    ],
)
async def test_a_bad_message_is_refused_and_not_shown(api, ada, params, refusal):
    params = {"chat_id": ada.chat_id, "text": "hi"} | params
    assert (await api.refusal("sendMessage", **params)).startswith(refusal)
    assert ada.last_from_bot is None


async def test_limits_count_text_after_parsing_and_button_data_in_bytes(api, ada):
    text = f"<b>{'🏠' * 2047}&lt;&gt;</b>"
    markup = one_button(callback_data="ø" * 32)
    await api.ok(
        "sendMessage", chat_id=ada.chat_id, text=text, parse_mode="HTML", reply_markup=markup
    )
    assert ada.last_from_bot.entities == (Entity("bold", 0, 4096),)


async def test_buttons_past_a_full_row_are_dropped_in_silence(api, ada):
    await api.ok("sendMessage", chat_id=ada.chat_id, text="a", reply_markup=keyboard(*"x" * 13))
    assert len(ada.last_from_bot.buttons) == 12


async def test_a_photo_must_be_a_picture_of_a_fair_shape(api, ada):
    for params, refusal in [
        ({"photo": b"no picture"}, "IMAGE_PROCESS_FAILED"),
        ({"photo": png(size=(21, 1))}, "PHOTO_INVALID_DIMENSIONS"),
        ({"photo": "made-up"}, "wrong file identifier/HTTP URL specified"),
        ({"photo": png(), "caption": "a" * 1025}, "message caption is too long"),
    ]:
        assert await api.refusal("sendPhoto", chat_id=ada.chat_id, **params) == refusal


async def test_an_edit_must_change_something_and_suit_the_message(api, ada, board):
    same = {"caption": "1", "reply_markup": keyboard("Draw")}
    assert "message is not modified" in await api.refusal("editMessageCaption", **board, **same)
    refusal = await api.refusal("editMessageText", **board, text="a")
    assert refusal == "there is no text in the message to edit"
    refusal = await api.refusal("editMessageCaption", **board, caption="a" * 1025)
    assert refusal == "MEDIA_CAPTION_TOO_LONG"
    hers = board | {"message_id": ada.messages[0].id}
    assert await api.refusal("editMessageText", **hers, text="a") == "message can't be edited"

    media = {"type": "photo", "media": ada.last_from_bot.file.id, "caption": "<"}
    refusal = await api.refusal("editMessageMedia", **board, media=media | {"parse_mode": "HTML"})
    assert refusal.startswith("can't parse InputMedia: Can't parse entities: Unclosed start tag")

    await api.ok("editMessageReplyMarkup", **board)
    assert (ada.last_from_bot.text, ada.last_from_bot.keyboard) == ("1", ())


async def test_an_old_message_can_be_edited_but_not_deleted(telegram, api, board):
    telegram.clock.advance(hours=48)
    assert await api.refusal("deleteMessage", **board) == "message can't be deleted for everyone"
    edited = await api.ok("editMessageCaption", **board, caption="2")
    assert edited["edit_date"] - edited["date"] >= 48 * 3600


async def test_a_deleted_message_is_gone_and_a_tap_on_it_is_bare(telegram, api, ada, board):
    snapshot = ada.last_from_bot
    await api.ok("deleteMessage", **board)
    assert await api.refusal("deleteMessage", **board) == "message to delete not found"
    assert await api.refusal("editMessageReplyMarkup", **board) == "message to edit not found"
    ada.tap(snapshot, "Draw")
    shown = telegram.updates.sent[-1]["callback_query"]["message"]
    assert (shown.keys(), shown["date"]) == ({"chat", "message_id", "date"}, 0)


async def test_a_tap_is_answered_once_briefly_and_soon(telegram, api, ada, board):
    first, second = ada.tap(ada.last_from_bot, "Draw"), ada.tap_data(ada.last_from_bot, "?")
    answer = {"callback_query_id": first.id, "show_alert": True}
    assert await api.refusal("answerCallbackQuery", **answer, text="a" * 201) == "MESSAGE_TOO_LONG"
    await api.ok("answerCallbackQuery", **answer, text="No")
    assert (first.answered, first.toast, first.alert) == (True, "No", True)
    assert "query is too old" in await api.refusal("answerCallbackQuery", **answer)

    telegram.clock.advance(seconds=16)
    assert "too old" in await api.refusal("answerCallbackQuery", callback_query_id=second.id)
    assert not second.answered


async def test_the_bot_cannot_write_first_or_while_blocked(telegram, api):
    bob = telegram.person("Bob")
    hello = {"chat_id": bob.chat_id, "text": "hi"}
    assert "can't initiate conversation" in await api.refusal("sendMessage", **hello)
    bob.block_bot()
    assert await api.refusal("sendMessage", **hello) == "403 Forbidden: bot was blocked by the user"
    bob.unblock_bot()
    await api.ok("sendMessage", **hello)
    changes = [update["my_chat_member"]["new_chat_member"] for update in telegram.updates.sent]
    assert [change["status"] for change in changes] == ["kicked", "member"]


async def test_a_document_may_lie_about_its_size(telegram, api, ada):
    small, silent, huge = (
        ada.send_document("a.txt", b"12345", stated_size=size).file.id
        for size in (2, None, 21 * 1024 * 1024)
    )
    file = await api.ok("getFile", file_id=small)
    url = f"{telegram.api_url}/file/bot{telegram.token}/{file['file_path']}"
    assert (file["file_size"], (await api.http.get(url)).content) == (2, b"12345")
    assert "file_size" not in await api.ok("getFile", file_id=silent)
    assert await api.refusal("getFile", file_id=huge) == "file is too big"
    assert (await api.http.get(url.replace(telegram.token, "1:wrong"))).status_code == 401


async def test_commands_are_kept_by_scope_and_language(telegram, api, ada):
    new, deal = ([{"command": name, "description": "Deal"}] for name in ("new", "deal"))
    await api.ok("setMyCommands", commands=new, language_code="nb")
    assert await api.ok("getMyCommands", language_code="nb") == new
    assert await api.ok("getMyCommands") == []
    await api.ok("setMyCommands", commands=deal, scope={"type": "all_private_chats"})
    assert ada.menu == deal

    assert "language code" in await api.refusal("setMyCommands", commands=new, language_code="nob")
    wrong = [{"command": "fullfør", "description": "Finish"}]
    assert await api.refusal("setMyCommands", commands=wrong) == "BOT_COMMAND_INVALID"
    assert await api.refusal("setMyDescription", description="a" * 513) == "BOT_DESC_INVALID"
    assert "INVALID" in await api.refusal("setMyShortDescription", short_description="a" * 121)


async def test_unknown_methods_broken_bodies_and_revoked_tokens_are_refused(telegram, api):
    assert (await api.ok("GETME"))["username"] == "KabalBot"
    assert await api.refusal("sendCards") == "404 Not Found: method not found"
    for body in (b"[", b"[]", rb'{"text": "\ud83d"}'):
        headers = {"Content-Type": "application/json"}
        assert (await api.http.post("getMe", content=body, headers=headers)).status_code == 400
    telegram.revoke_token()
    assert await api.refusal("getMe") == "401 Unauthorized"


async def test_retention_bounds_what_is_kept():
    async with LocalTelegram(retention=Retention(1, 1, 2, 0, pictures=False)) as telegram:
        ada, api = telegram.person("Ada"), Client(telegram)
        first = ada.send_document("a.txt", b"a").file.id
        async with api.http:
            for _ in range(3):
                await api.ok("sendPhoto", chat_id=ada.chat_id, photo=png())
            assert await api.refusal("getFile", file_id=first) == "invalid file_id"
    assert [message.photo for message in ada.messages] == [b"", b""]
    assert (len(telegram.requests), telegram.request_counts["sendPhoto"]) == (1, 3)


async def test_a_message_turns_from_text_to_photo_to_animation_and_back(api, ada):
    sent = await api.ok("sendMessage", chat_id=ada.chat_id, text="a")
    board = {"chat_id": ada.chat_id, "message_id": sent["message_id"]}
    for kind, content in (("photo", png()), ("animation", gif()), ("photo", png("red"))):
        media = {"type": kind, "media": "attach://new"}
        assert kind in await api.ok("editMessageMedia", **board, media=media, new=content)
        assert getattr(ada.last_from_bot, kind) == content


async def test_an_animation_is_a_gif_and_anything_else_goes_as_a_document(api, ada):
    sent = await api.ok("sendAnimation", chat_id=ada.chat_id, animation=gif(), width=40, height=30)
    assert (sent["animation"]["width"], sent["animation"]["height"]) == (40, 30)
    await api.ok("sendAnimation", chat_id=ada.chat_id, animation=sent["document"]["file_id"])
    assert ada.last_from_bot.animation == gif()
    await api.ok("sendAnimation", chat_id=ada.chat_id, animation=png())
    assert (ada.last_from_bot.animation, ada.last_from_bot.document) == (None, png())


async def test_a_message_rings_unless_told_not_to_and_is_dated_by_the_clock(telegram, api, ada):
    telegram.clock.set(datetime(2027, 3, 27, 12, tzinfo=UTC))
    await api.ok("sendMessage", chat_id=ada.chat_id, text="a")
    telegram.clock.advance(days=2)
    await api.ok("sendPhoto", chat_id=ada.chat_id, photo=png(), disable_notification=True)
    shown = [(m.silent, datetime.fromtimestamp(m.date, UTC).day) for m in ada.messages[1:]]
    assert shown == [(False, 27), (True, 29)]


async def test_a_command_inside_code_is_not_one_to_tap(api, ada):
    text = "🏠 /new easy, <code>/set deck</code> or /help"
    await api.ok("sendMessage", chat_id=ada.chat_id, text=text, parse_mode="HTML")
    assert ada.last_from_bot.marked("bot_command") == ["/new", "/help"]
    assert ada.last_from_bot.marked("code") == ["/set deck"]


async def test_a_forwarded_message_keeps_its_buttons_only_if_all_are_links(telegram, api, ada):
    link = {"text": "Play", "url": "https://t.me/KabalBot?start=c-1"}
    bob = telegram.person("Bob").inside(telegram.group("Family", owner=ada))
    for row, kept in (([link, {"text": "Top", "callback_data": "t"}], 0), ([link], 1)):
        markup = {"inline_keyboard": [row]}
        await api.ok("sendMessage", chat_id=ada.chat_id, text="Beat it", reply_markup=markup)
        copy = bob.forward(ada.last_from_bot)
        assert (copy.text, copy.from_bot, len(copy.buttons)) == ("Beat it", False, kept)

    bob.follow(copy.button("Play"))
    assert [message.text for message in bob.in_private.messages] == ["/start c-1"]
    bob.in_private.forward(copy)
    origin = telegram.updates.sent[-1]["message"]["forward_origin"]
    assert origin["sender_user"]["id"] == telegram.bot.id


async def test_links_start_only_this_bot_and_a_group_link_adds_it(telegram, api, ada):
    there = ada.inside(telegram.group("Family", owner=ada, with_bot=False))
    there.follow("https://t.me/kabalbot?startgroup=x")
    assert telegram.updates.sent[-1]["message"]["text"] == "/start@KabalBot x"
    for url in ("https://t.me/OtherBot?start=x", f"https://t.me/KabalBot?start={'x' * 65}"):
        with pytest.raises(ValueError, match="does not start"):
            ada.follow(url)
    tap = ada.tap_data(ada.messages[0], "x")
    answer = {"callback_query_id": tap.id}
    assert await api.refusal("answerCallbackQuery", **answer, url="t.me/a") == "URL_INVALID"
    await api.ok("answerCallbackQuery", **answer, url="t.me/KabalBot?start=x")
    assert ada.follow(tap.url).text == "/start x"


async def test_deleting_many_skips_those_that_are_gone(api, ada):
    ids = [ada.send(text).id for text in "ab"]
    await api.ok("deleteMessages", chat_id=ada.chat_id, message_ids=[*ids, 999])
    assert [message.text for message in ada.messages] == ["/start"]
    refusal = await api.refusal("deleteMessages", chat_id=ada.chat_id, message_ids=[1] * 101)
    assert refusal == "too many message identifiers specified"
