"""The Lua scripts: everything that must happen in one step."""

from engine.store import keys

# ARGV[1] is the stamp that the store must have, and ARGV[2] its id if it has none yet. Each further argument is one
# commit, as JSON: the SHA-1 of each key as it was read ("" if absent), and the commands to run. Three are our own:
# INDEX and UNINDEX keep a person's mentions, and HDELIFEQ deletes a hash's field if it still has the given value.
# Redis refuses a script that is out of memory only at its first write, so a commit is never half applied.
COMMIT = f"""
local stamp = redis.call('GET', '{keys.FORMAT}')
if stamp and stamp ~= ARGV[1] then
    local why = stamp == '{keys.RESTORING}' and 'a restore has not finished' or 'the data is in format ' .. stamp
    return redis.error_reply('ERR ' .. why)
end
local function index(mentions, key, now, mentioned)
    if mentioned and redis.call('EXISTS', key) == 1 then
        redis.call('ZADD', mentions, redis.call('ZSCORE', '{keys.EXPIRING}', key) or 'inf', key)
    else
        redis.call('ZREM', mentions, key)
    end
    redis.call('ZREMRANGEBYSCORE', mentions, 0, now)
    local last = redis.call('ZRANGE', mentions, -1, -1, 'WITHSCORES')[2]
    if last and last ~= 'inf' then
        redis.call('ZADD', '{keys.EXPIRING}', last, mentions)
    else
        redis.call('ZREM', '{keys.EXPIRING}', mentions)
    end
end
local function commit(read, commands)
    for key, seen in pairs(read) do
        local is_index = string.find(key, '{keys.MENTIONS_PREFIX}', 1, true) == 1
        local value = is_index and table.concat(redis.call('ZRANGE', key, 0, -1), '\\n') or redis.call('GET', key)
        if (value and redis.sha1hex(value) or '') ~= seen then return 0 end
    end
    for _, command in ipairs(commands) do
        if command[1] == 'INDEX' or command[1] == 'UNINDEX' then
            index(command[2], command[3], command[4], command[1] == 'INDEX')
        elseif command[1] ~= 'HDELIFEQ' then
            redis.call(unpack(command))
        elseif redis.call('HGET', command[2], command[3]) == command[4] then
            redis.call('HDEL', command[2], command[3])
        end
    end
    return 1
end
local done, any = {{}}, false
for i = 3, #ARGV do
    done[i - 2] = commit(unpack(cjson.decode(ARGV[i])))
    any = any or done[i - 2] == 1
end
if any and redis.call('HINCRBY', '{keys.ABOUT}', 'commits', 1) == 1 then
    redis.call('HSETNX', '{keys.ABOUT}', 'store_id', ARGV[2])
    redis.call('SET', '{keys.FORMAT}', ARGV[1], 'NX')
end
return done
"""

# Deletes up to ARGV[2] keys that have expired by ARGV[1], and says whether there may be more.
EXPIRE = f"""
if redis.call('GET', '{keys.FORMAT}') ~= '{keys.FORMAT_VERSION}' then return false end
local expired = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
if #expired > 0 then
    redis.call('DEL', unpack(expired))
    redis.call('ZREM', KEYS[1], unpack(expired))
end
return #expired == tonumber(ARGV[2])
"""

# Claims up to ARGV[3] items due by ARGV[1], by moving them on to ARGV[2]: if their job is lost, they fall due again.
# During a restore or a migration it claims nothing.
CLAIM = f"""
if (redis.call('GET', '{keys.FORMAT}') or '{keys.FORMAT_VERSION}') ~= '{keys.FORMAT_VERSION}' then return {{}} end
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

# Counts a failure of ARGV[1], unless it is no longer due: then nothing would ever clear the count.
COUNT_FAILURE = """
if redis.call('ZSCORE', KEYS[1], ARGV[1]) then redis.call('HINCRBY', KEYS[2], ARGV[1], 1) end
"""

# What is renewed all the time goes to replicas, but not to the disk, where each write would cost a page and a sync.
# A restart of Redis forgets it, which at worst restarts the clocks or lets a standby take over.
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

# Writes ARGV[1] for ARGV[2] seconds. With ARGV[3], only if the key still holds that ("" if absent).
WRITE_TIME = f"""
{_UNSAVED}
if ARGV[3] and (redis.call('GET', KEYS[1]) or '') ~= ARGV[3] then return false end
return redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
"""

# Takes or renews the lease for ARGV[1], for ARGV[2] ms, unless another than ARGV[3] holds it.
HOLD_LEASE = f"""
{_UNSAVED}
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] and holder ~= ARGV[3] then
    redis.call('PEXPIRE', KEYS[1], ARGV[2], 'LT') -- it lasts longer only if Redis's clock has been set back
    return 0
end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""

RELEASE_LEASE = """
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
"""
