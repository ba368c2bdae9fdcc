"""The Lua scripts: everything that must happen in one step."""

# ARGV[1] is JSON: the SHA-1 of each key as it was read ("" if absent). ARGV[2] is JSON: the commands to run.
# Redis refuses a script that is out of memory only at its first write, so a commit is never half applied.
COMMIT = """
for key, seen in pairs(cjson.decode(ARGV[1])) do
    local value = redis.call('GET', key)
    if (value and redis.sha1hex(value) or '') ~= seen then return 0 end
end
for _, command in ipairs(cjson.decode(ARGV[2])) do
    if command[1] ~= 'HDELIFEQ' then
        redis.call(unpack(command))
    elseif redis.call('HGET', command[2], command[3]) == command[4] then
        redis.call('HDEL', command[2], command[3])
    end
end
return 1
"""

# Claims up to ARGV[3] items due by ARGV[1], by moving them on to ARGV[2]: if their job is lost, they fall due again.
CLAIM = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, work in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], work) end
return due
"""

# Work that is no longer due will not run again, so nothing would ever clear its count.
COUNT_FAILURE = """
if redis.call('ZSCORE', KEYS[1], ARGV[1]) then redis.call('HINCRBY', KEYS[2], ARGV[1], 1) end
"""

# Takes or renews the lease for ARGV[1], for ARGV[2] ms, unless another holds it.
HOLD_LEASE = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""

RELEASE_LEASE = """
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
"""
