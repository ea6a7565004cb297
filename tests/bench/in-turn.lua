-- Has wrk ask for each of its arguments in turn. The number keeps a second round out of the cache.
local paths, asked

function init(args)
  paths, asked = args, os.time() * 100000
end

function request()
  asked = asked + 1
  local path = paths[asked % #paths + 1]
  return wrk.format(nil, path .. (path:find("?", 1, true) and "&" or "?") .. string.format("n=%.0f", asked))
end
