"""The Lua scripts: everything that must happen in one step."""

from engine.store import keys

# Each argument is one commit, as JSON: the SHA-1 of each key as it was read ("" if absent), and the commands to run.
# Redis refuses a script that is out of memory only at its first write, so a commit is never half applied.
COMMIT = f"""
if redis.call('GET', '{keys.FORMAT}') == '{keys.RESTORING}' then
    return redis.error_reply('ERR a restore has not finished')
end
local function index(mentions, key, mentioned)
    local expiry = mentioned and redis.call('PEXPIRETIME', key) or -2
    if expiry == -2 then
        redis.call('ZREM', mentions, key)
    else
        redis.call('ZADD', mentions, expiry == -1 and 'inf' or expiry, key)
    end
    redis.call('ZREMRANGEBYSCORE', mentions, 0, redis.call('TIME')[1] .. '000')
    local last = redis.call('ZRANGE', mentions, -1, -1, 'WITHSCORES')[2]
    if last == 'inf' then
        redis.call('PERSIST', mentions)
    elseif last then
        redis.call('PEXPIREAT', mentions, string.format('%d', last))
    end
end
local function commit(read, commands)
    for key, seen in pairs(read) do
        local value = redis.call('GET', key)
        if (value and redis.sha1hex(value) or '') ~= seen then return 0 end
    end
    for _, command in ipairs(commands) do
        if command[1] == 'INDEX' or command[1] == 'UNINDEX' then
            index(command[2], command[3], command[1] == 'INDEX')
        elseif command[1] ~= 'HDELIFEQ' then
            redis.call(unpack(command))
        elseif redis.call('HGET', command[2], command[3]) == command[4] then
            redis.call('HDEL', command[2], command[3])
        end
    end
    return 1
end
local done = {{}}
for i, each in ipairs(ARGV) do done[i] = commit(unpack(cjson.decode(each))) end
return done
"""

# Claims up to ARGV[3] items due by ARGV[1], by moving them on to ARGV[2]: if their job is lost, they fall due again.
CLAIM = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, work in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], work) end
return due
"""

# Moves what was due by ARGV[1] from the first queue to the second.
DEMOTE = """
local old = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'WITHSCORES')
for i = 1, #old, 2 do redis.call('ZADD', KEYS[2], old[i + 1], old[i]) end
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[1])
"""

COUNT_DUE = """
local counts = {}
for i, key in ipairs(KEYS) do counts[i] = redis.call('ZCOUNT', key, '-inf', ARGV[1]) end
return counts
"""

BRING_FORWARD = """
for _, work in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], ARGV[1], '+inf')) do
    redis.call('ZADD', KEYS[1], ARGV[1], work)
end
"""

# Work that is no longer due will not run again, so nothing would ever clear its count.
COUNT_FAILURE = """
if redis.call('ZSCORE', KEYS[1], ARGV[1]) then redis.call('HINCRBY', KEYS[2], ARGV[1], 1) end
"""

# What is renewed all the time goes to replicas, but not to the disk, where each write would cost a page and a sync.
_UNSAVED = "redis.set_repl(redis.REPL_REPLICA)"

# ARGV[1] is alive until ARGV[2]. Those whose time was up by ARGV[3] are dropped.
BEAT = f"""
{_UNSAVED}
redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, ARGV[3])
"""

REPLACE_UNSAVED = f"""
{_UNSAVED}
return redis.call('SET', KEYS[1], ARGV[1], 'XX')
"""

# Takes or renews the lease for ARGV[1], for ARGV[2] ms, unless another holds it.
HOLD_LEASE = f"""
{_UNSAVED}
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""

RELEASE_LEASE = """
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
"""
