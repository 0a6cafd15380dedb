"""The Python package as installed. scripts/test-python runs this, with the path of `warren`."""

import copy
import os
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import warren
from gymnasium.utils.env_checker import check_env
from warren import Button, EventKind, Game, Role, Tile

PROGRAM = sys.argv.pop(1)
PROJECT = Path(__file__).resolve().parents[2]


class Checks(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CONFIG_HOME"] = str(self.folder)

    def warren(self, *words):
        return subprocess.run([PROGRAM, *words], capture_output=True, text=True, check=True).stdout

    def test_the_package_is_not_the_checkouts(self):
        self.assertFalse(Path(warren.__file__).is_relative_to(PROJECT))

    def test_gymnasiums_checker_has_nothing_to_say(self):
        for name in ("Warren/Jazz-v0", "Warren/Romp-v0"):
            for observation in ("state", "grey", "rgb"):
                with self.subTest(name, observation=observation), warnings.catch_warnings():
                    warnings.simplefilter("error")
                    env = gymnasium.make(name, observation=observation, render_mode="rgb_array")
                    check_env(env.unwrapped)

    def test_a_random_episode_is_a_replay_that_verifies(self):
        for name in ("Warren/Jazz-v0", "Warren/Romp-v0"):
            env = gymnasium.make(name, max_episode_steps=300)
            env.action_space.seed(1)
            for seed in (5, 6):
                env.reset(seed=seed)
                while not any(env.step(env.action_space.sample())[2:4]):
                    pass
            path = self.folder / "épisode.wrn"
            env.unwrapped.save_replay(path)
            self.assertIn("inputs: script", self.warren("replay", path, "--verify"))
            again = Game.from_replay(path)
            again.play(again.replay_inputs())
            self.assertEqual(again.hash(), env.unwrapped.game.hash())

    def test_finishing_and_dying_end_an_episode(self):
        for thing, ending, least, most in (("exit", "finished", 10, 99), ("hurt", "died", -1, -1)):
            level = self.folder / f"{thing}.scn"
            places = f"events 62 41 255 42 {thing}\n"
            level.write_text(f"ticks 1\nsolid 0 42 255 63\nstart 60 41\n{places}")
            env = warren.WarrenEnv(level, actions=[Button.RIGHT, Button.JUMP])
            env.reset()
            total, info = 0, {}
            for step in range(3000):
                _, reward, is_over, _, info = env.step(int(thing == "exit" and step % 50 == 49))
                total += reward
                if is_over:
                    break
            self.assertEqual(info, {"ending": ending})
            self.assertTrue(least <= total <= most, total)

    def test_a_state_agrees_with_the_game(self):
        env = warren.WarrenEnv()
        env.reset(seed=0)
        for _ in range(40):
            state = env.step(env.actions.index(Button.RIGHT))[0]
        game = env.game
        self.assertAlmostEqual(state["motion"][0], game.motion().x, places=2)
        self.assertEqual(list(state["inventory"]), list(game.inventory().values()))
        self.assertTrue(np.array_equal(state["tiles"], game.tiles()))
        self.assertTrue(np.any(state["tiles"] & Tile.SOLID))
        nearest = game.objects()[0]
        self.assertNotEqual(nearest.role, Role.NONE)
        self.assertEqual(list(state["objects"][0][:4]), [nearest.role, nearest.kind, nearest.dx, nearest.dy])

    def test_romps_actions_move_the_child_the_way_that_he_faces(self):
        env = gymnasium.make("Warren/Romp-v0").unwrapped
        env.reset(seed=0)
        for _ in range(5):
            env.step(env.actions.index(Button.UP))
        m = env.game.motion()
        self.assertGreater(m.speed_x * m.facing_x + m.speed_z * m.facing_z, 0.9 * np.hypot(m.speed_x, m.speed_z))

    @unittest.skipUnless("WARREN_TEST_DATA" in os.environ, "needs Cosmo")
    def test_no_hint_stops_cosmo(self):
        env = gymnasium.make("Warren/Cosmo-v0", path=Path(os.environ["WARREN_TEST_DATA"], "cosmo"))
        env.reset(seed=0)
        for _ in range(30):
            state = env.step(env.unwrapped.actions.index(Button.RIGHT))[0]
        self.assertGreater(state["motion"][0], 30)

    def test_two_players_and_their_events(self):
        with Game(players=2) as game:
            game.step(ticks=100)
            game.step([Button.NONE, Button.JUMP], ticks=5)
            self.assertEqual([e.player for e in game.events() if e.kind == EventKind.LEFT_GROUND], [1])

    def test_mistakes_are_exceptions_with_a_cause(self):
        game = Game()
        for mistake, words in (
            (lambda: Game("nowhere.j2l"), "nowhere.j2l"),
            (lambda: Game(character="nobody"), "nobody"),
            (lambda: game.save_replay("a.wrn"), "record=on"),
            (lambda: game.restore(b"short"), "cut short"),
            (lambda: game.motion(1), "no player 1"),
            (lambda: game.picture(4, 4), "16 to 4096"),
            (lambda: game.step([0, 0]), "each of 1 players"),
            (lambda: game.step(ticks=-1), "not -1"),
            (lambda: copy.deepcopy(game), "snapshot"),
            (lambda: warren.WarrenEnv().step(-1), "not -1"),
            (lambda: (game.close(), game.hash()), "closed"),
        ):
            with self.assertRaisesRegex(Exception, words):
                mistake()

    def test_the_manuals_examples_run(self):
        blocks = (PROJECT / "docs/developers/python.md").read_text().split("```python\n")[1:]
        self.assertEqual(len(blocks), 2)
        for block in blocks:
            subprocess.run([sys.executable, "-c", block.split("```")[0]], cwd=self.folder, check=True)


unittest.main()
