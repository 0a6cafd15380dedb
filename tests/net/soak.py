"""usage: soak.py WARREN [MINUTES]. Eight bots battle through the lossy relay, in real time."""
import sys
import tempfile

from peers import PATIENCE_SECONDS, Party

TICKS_PER_MINUTE = 70 * 60

minutes = int(sys.argv[2]) if len(sys.argv) > 2 else 60
with tempfile.TemporaryDirectory() as home:
    party = Party(sys.argv[1], home, "jj2", "--level", "Arena", "--mode", "battle", "--wait", 8,
                  "--ticks", minutes * TICKS_PER_MINUTE)
    try:
        for seed in range(8):
            party.join("--bot", seed)
        summaries = [peer.finish(2 * 60 * minutes + PATIENCE_SECONDS) for peer in party.peers]
        print(party.host.said(), *summaries, sep="\n")
    finally:
        party.close()

ends = {(s["status"], s["ticks"], s["hash sum"], s["restorations"]) for s in summaries}
agree = ends == {(0, str(minutes * TICKS_PER_MINUTE), summaries[0]["hash sum"], "0")}
print("All agree on every tick." if agree else "They differ.")
sys.exit(not agree)
