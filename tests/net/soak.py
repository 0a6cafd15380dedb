"""usage: soak.py WARREN BOTS LOSS_PERCENT MINUTES

Bots battle in real time, through a relay on loopback with 150 ms of round trip and 30 ms of jitter.
"""
import sys
import tempfile

from peers import PATIENCE_SECONDS, Party

TICKS_PER_MINUTE = 70 * 60

warren, bots, loss, minutes = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4])
ticks = round(minutes * TICKS_PER_MINUTE)
with tempfile.TemporaryDirectory() as home:
    party = Party(warren, home, "jj2", "--level", "Arena", "--mode", "battle", "--wait", bots,
                  "--ticks", ticks, loss=loss / 100)
    try:
        for seed in range(bots):
            party.join("--bot", seed)
            # One at a time, since each takes 64 MB to stretch the code.
            party.host.wait_to_say("joined", seed + 1)
        summaries = [peer.finish(2 * 60 * minutes + PATIENCE_SECONDS) for peer in party.peers]
        print(party.host.said(), *summaries, sep="\n")
    finally:
        party.close()

ends = {(s["status"], s.get("ticks"), s.get("hash sum"), s.get("restorations")) for s in summaries}
agree = ends == {(0, str(ticks), summaries[0].get("hash sum"), "0")}
print("All stayed, and agree on every tick." if agree else "They differ.")
sys.exit(not agree)
