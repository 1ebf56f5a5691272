import secrets

IDLE = 30 * 60
LIFETIME = 12 * 3600


class Jar:
    def __init__(self, clock):
        self.clock = clock
        self.sessions = {}

    def open(self, user):
        sid = secrets.token_hex(16)
        self.sessions[sid] = {"user": user, "login": self.clock(), "seen": self.clock()}
        return sid

    def get(self, sid):
        session, now = self.sessions.get(sid), self.clock()
        if session is None or now - session["seen"] >= IDLE:
            self.sessions.pop(sid, None)
            return None
        session["seen"] = now
        return session["user"]

    def rotate(self, sid):
        user = self.get(sid)
        if user is None:
            return None
        del self.sessions[sid]
        return self.open(user)


def cookie(sid):
    return f"sid={sid}; HttpOnly; Secure; SameSite=Lax"
