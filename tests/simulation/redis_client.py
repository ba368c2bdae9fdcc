"""A client of the real Redis that keeps Redis's own clock and chance out of a run."""

import re
from zlib import crc32

import hiredis
from redis import ConnectionPool, Redis
from redis._parsers import Encoder
from redis.connection import PythonRespSerializer

_YEAR = 365 * 24 * 3600
_LIFETIME = 2000 * _YEAR  # two years even as milliseconds
_MAY_SET_EXPIRY = re.compile(r"'(EX|PX|P?EXPIRE)'")
# Put before a script, this does to its commands what `_Packer` does to the others.
_PUT_OFF_EXPIRY = f"""
local real = redis
local redis = setmetatable({{}}, {{__index = real}})
function redis.call(...)
    local words = {{...}}
    if words[1] == 'EXPIRE' or words[1] == 'PEXPIRE' then words[3] = '{_LIFETIME}' end
    if words[1] == 'SET' and (words[4] == 'EX' or words[4] == 'PX') then words[5] = '{_LIFETIME}' end
    return real.call(unpack(words))
end
"""
_EXPIRING = f"""
local found = {{}}
for _, key in ipairs(redis.call('KEYS', '*')) do
    local left = redis.call('TTL', key)
    if left >= 0 and left < {_YEAR} then table.insert(found, key) end
end
return found
"""
_PLAIN = {str, bytes, int, float}


class _Packer(PythonRespSerializer):
    """Every command passes here, those of pipelines too."""

    def pack(self, *words):
        if words[0] in ("EXPIRE", "PEXPIRE"):
            words = *words[:2], _LIFETIME, *words[3:]
        elif words[0] == "SET" and (expiry := {"EX", "PX"}.intersection(words[3:])):
            at = words.index(*expiry, 3)
            words = *words[: at + 1], _LIFETIME, *words[at + 2 :]
        if isinstance(words[0], str) and " " not in words[0] and _PLAIN.issuperset(map(type, words)):
            return [hiredis.pack_command(words)]
        return super().pack(*words)


class _SortedSet(set):
    def __iter__(self):
        return iter(sorted(super().__iter__()))


class RepeatableRedis(Redis):
    """Keys expire only after years, no reply is too late, and what Redis gives in any order comes in a fixed one."""

    _own = None

    @classmethod
    def at(cls, url):
        packer = _Packer(buffer_cutoff=6000, encode=Encoder("utf-8", "strict", False).encode)
        patient = {"socket_timeout": None, "socket_connect_timeout": None}
        return cls.from_pool(ConnectionPool.from_url(url, command_packer=packer, **patient))

    def execute_command(self, *words, **options):
        # With one thread there is no need for the pool, whose checks cost as much as the command.
        self._own = self._own or self.connection_pool.get_connection()
        self._own.send_command(*words)
        return self.parse_response(self._own, words[0], **options)

    def register_script(self, script):
        return super().register_script(_PUT_OFF_EXPIRY + script if _MAY_SET_EXPIRY.search(script) else script)

    def expiring_soon(self):
        """The keys that have got an expiry in some way that this client does not know."""
        return sorted(self.eval(_EXPIRING, 0))

    def keys(self, pattern="*"):
        return sorted(super().keys(pattern))

    def hkeys(self, name):
        return sorted(super().hkeys(name))

    def hgetall(self, name):
        return dict(sorted(super().hgetall(name).items()))

    def smembers(self, name):
        return _SortedSet(super().smembers(name))

    def srandmember(self, name, number):
        return sorted(super().smembers(name))[:number]

    def scan(self, cursor=0, match=None, count=None, _type=None):
        cursor, page = _page(super().keys(match or "*"), cursor, count)
        return cursor, [key for key in page if _type is None or self.type(key).decode() == _type]

    def hscan(self, name, cursor=0, match=None, count=None, no_values=None):
        assert match is None and not no_values, "No run has needed these yet"
        fields = super().hgetall(name)
        cursor, page = _page(fields, cursor, count)
        return cursor, {field: fields[field] for field in page}


def _page(names, cursor, count):
    """As in Redis, the cursor is a place in the order of hashes, so what stays throughout a scan is never missed."""
    count = count or 10
    left = sorted((place, name) for name in names if (place := crc32(name)) >= int(cursor))
    return left[count][0] if len(left) > count else 0, [name for _, name in left[:count]]
