"""`python -m warren.bench` prints each environment's steps a second, on one core."""

import time

import gymnasium

SECONDS = 2.0
BATCH = 500


def steps_per_second(name: str, observation: str) -> float:
    """With random actions, through gymnasium.make, and with the resets counted in."""
    with gymnasium.make(name, observation=observation) as env:
        env.action_space.seed(0)
        env.reset(seed=0)
        steps = 0
        seconds = 0.0
        while seconds < SECONDS:
            actions = [env.action_space.sample() for _ in range(BATCH)]
            start = time.process_time()
            for action in actions:
                _, _, terminated, truncated, _ = env.step(action)
                if terminated or truncated:
                    env.reset()
            seconds += time.process_time() - start
            steps += BATCH
    return steps / seconds


def main() -> None:
    for name in ("Warren/Jazz-v0", "Warren/Romp-v0"):
        for observation in ("state", "grey", "rgb"):
            print(f"{name} {observation}: {steps_per_second(name, observation):.0f} steps a second")


if __name__ == "__main__":
    main()
