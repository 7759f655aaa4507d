"""`/challenge` and `/weekly`."""

from functools import partial

from bot.chat import challenge
from bot.chat.challenge.play import deal_ending
from bot.chat.challenge.profile import duel_lines
from bot.chat.challenge.result_writer import post_result
from bot.chat.core.controls import add_controls
from bot.chat.core.solo_rack import ChallengeEnding
from bot.features.parts import Parts
from bot.hall.challenge.challenges import Challenges
from bot.hall.challenge.results import Results
from bot.hall.challenge.weekly import Weekly


def register(parts: Parts) -> None:
    hall, store, clock = parts.hall, parts.store, parts.clock
    results = hall.services.add(Results(hall, store, clock))
    challenges = hall.services.add(Challenges(hall, store, clock, results, partial(post_result, parts.chat)))
    hall.services.add(Weekly(challenges, store, clock))
    hall.services.add(ChallengeEnding(deal_ending))
    parts.chat.profile_parts.append(duel_lines)
    add_controls(parts.chat, challenge)
    parts.check_shows(challenge)
    parts.cogs.append("cogs.challenge")
    parts.forget_me_keeps(
        "challenge_entries",
        "challenge_lines",
        why="nameless, so that no other score changes; a keyed hash until it ends",
    )
