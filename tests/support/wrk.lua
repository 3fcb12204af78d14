-- For Wrk.inc. Arguments: the number of requests, then the requests to cycle through, in which {n} becomes a
-- serial number. Prints a line for each response and then "finished". Use one thread.

local total, templates
local granted, serial, answered = 0, 0, 0
local NEVER_MS = 3600000

function init(arguments)
   total = tonumber(arguments[1])
   templates = {unpack(arguments, 2)}
end

-- wrk has no limit on the count, so connections past the limit are kept waiting.
function delay()
   granted = granted + 1
   return granted <= total and 0 or NEVER_MS
end

-- wrk makes one call before the load, and drops the result. That is number 0.
function request()
   local text = templates[serial % #templates + 1]:gsub("{n}", serial)
   serial = serial + 1
   return text
end

function response(status, headers, body)
   local hex = body:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end)
   io.write("response\t", status, "\t", hex, "\t", headers["X-Xdebug-Profile-Filename"] or "", "\n")
   answered = answered + 1
   if answered == total then
      io.write("finished\n")
      io.flush()
      wrk.thread:stop()
   end
end
