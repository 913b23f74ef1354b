"""A local stand-in for Telegram's Bot API, with its documented limits, and its users."""

import json
import math
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "4242:" + "stand-in_" * 4
ME = {"id": 4242, "is_bot": True, "first_name": "Monopol", "username": "monopol_bot"}


class Refused(Exception):
    def __init__(self, code, description, **parameters):
        self.answer = {"error_code": code, "description": description, "parameters": parameters}


def units(text):
    return len(text.encode("utf-16-le")) // 2


def in_topic(topic):
    return {"message_thread_id": topic, "is_topic_message": True}


def buttons(message):
    return [key for row in message["reply_markup"]["inline_keyboard"] for key in row]


class BotApi(ThreadingHTTPServer):
    """Users have ids above 0, and groups below. Time passes only when a test adds to `now`."""

    def __init__(self, now=1.8e9 + 0.25):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.now = f"http://127.0.0.1:{self.server_port}", now
        self.per_minute, self.is_down = 20, False
        self.failing, self.closed_topics = {}, set()
        """By method, the error that it gives for now."""
        self.names, self.opened, self.blocked, self.moved = {}, set(), set(), {}
        self.chats, self.notes, self.refusals = defaultdict(list), {}, []
        """What the bot has sent, by chat; its answers to presses, by id; and its errors."""
        self.updates, self.lock, self._ids = [], threading.Condition(), count(1)
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    # What people do.

    def write(self, user, chat, text, **more):
        if chat == user:
            self.opened.add(user)
        message = self._message(chat, text) | {"from": self._user(user)} | more
        self._deliver(message=message)

    def press(self, user, message, key):
        id = str(next(self._ids))
        query = {"id": id, "from": self._user(user), "chat_instance": "1", "message": dict(message)}
        self._deliver(callback_query=query | {"data": key["callback_data"]})
        return id

    def _deliver(self, **update):
        with self.lock:
            self.updates.append({"update_id": next(self._ids), **update})
            self.lock.notify_all()

    def _user(self, user):
        return {"id": user, "is_bot": False, "first_name": self.names[user]}

    def _message(self, chat, text):
        place = {"id": chat, "type": "private" if chat > 0 else "group"}
        return {"message_id": next(self._ids), "date": int(self.now), "chat": place, "text": text}

    # The methods of the API.

    def getMe(self):
        return ME

    def getUpdates(self, offset="0", **_):
        """An update comes again until an offset has passed it."""
        self.updates = [it for it in self.updates if it["update_id"] >= int(offset)]
        return self.updates[:100]

    def sendMessage(self, chat_id, text, entities="[]", reply_markup=None, message_thread_id=None):
        chat, entities = int(chat_id), json.loads(entities)
        self._admit(chat)
        if (topic := message_thread_id and int(message_thread_id)) in self.closed_topics:
            raise Refused(400, "Bad Request: TOPIC_CLOSED")
        if not 0 < units(text.strip()) <= 4096:
            raise Refused(400, "Bad Request: message is too long, or empty")
        if len(entities) > 100 or any(it["offset"] + it["length"] > units(text) for it in entities):
            raise Refused(400, "Bad Request: can't parse entities")
        message = self._message(chat, text) | {"from": ME, "entities": entities, "at": self.now}
        message |= in_topic(topic) if topic else {}
        self.chats[chat].append(message | {"reply_markup": _keyboard(reply_markup)})
        self.lock.notify_all()
        return message

    def editMessageReplyMarkup(self, chat_id, message_id, reply_markup=None):
        chat, keyboard = self.chats[int(chat_id)], _keyboard(reply_markup)
        message = next(it for it in reversed(chat) if it["message_id"] == int(message_id))
        if keyboard == message["reply_markup"]:
            raise Refused(400, "Bad Request: message is not modified")
        message["reply_markup"] = keyboard
        return True

    def answerCallbackQuery(self, callback_query_id, text=""):
        if units(text) > 200:
            raise Refused(400, "Bad Request: MESSAGE_TOO_LONG")
        self.notes[callback_query_id] = text
        return True

    def _admit(self, chat):
        if chat in self.moved:
            why = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refused(400, why, migrate_to_chat_id=self.moved[chat])
        if chat in self.blocked:
            raise Refused(403, "Forbidden: bot was blocked by the user")
        if chat > 0 and chat not in self.opened:
            raise Refused(403, "Forbidden: bot can't initiate conversation with a user")
        most, period = (self.per_minute, 60) if chat < 0 else (1, 1)
        latest = self.chats[chat][-most:]
        if len(latest) == most and (wait := math.ceil(latest[0]["at"] + period - self.now)) > 0:
            raise Refused(429, f"Too Many Requests: retry after {wait}", retry_after=wait)


def _keyboard(markup):
    keyboard = {"inline_keyboard": []} | json.loads(markup or "{}")
    keys = buttons({"reply_markup": keyboard})
    if len(keys) > 100:
        raise Refused(400, "Bad Request: REPLY_MARKUP_TOO_LONG")
    for key in keys:
        if not key["text"] or not ("url" in key or 0 < len(key["callback_data"].encode()) <= 64):
            raise Refused(400, "Bad Request: BUTTON_DATA_INVALID")
    return keyboard


class _Handler(BaseHTTPRequestHandler):
    protocol_version, wbufsize = "HTTP/1.1", -1

    def do_POST(self):
        api, (_, token, method) = self.server, self.path.split("/")
        fields = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        with api.lock:
            try:
                if api.is_down:
                    raise Refused(502, "Bad Gateway")
                if token != f"bot{TOKEN}":
                    raise Refused(401, "Unauthorized")
                if method in api.failing:
                    raise api.failing[method]
                answer = {"ok": True, "result": getattr(api, method)(**fields)}
            except Refused as refusal:
                answer = {"ok": False, **refusal.answer}
                api.refusals.append((answer["error_code"], answer["description"]))
            body = json.dumps(answer).encode()
        self.send_response(answer.get("error_code", 200))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
