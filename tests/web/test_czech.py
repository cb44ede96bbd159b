"""Every event, action, prompt, refusal and ending of every game, as the page words it in Czech."""

import json
import re
from collections import defaultdict
from random import Random

import pytest

import truhla
from tests.support.tours import tour
from truhla.desk.texts import page_texts

NAMES = ["Eva", "Honza", "Babička", "Ota", "Lída", "Vašek", "Anna", "Kuba"]
WORD = re.compile(r"(?<![\w])[^\W\d_]{2,}(?![\w])")

WORDED = """async ([id, names, scenes]) => {
  const load = (name) => import(new URL(`static/shell/${name}.js`, document.baseURI));
  const [{ loadKit, mountStage }, { createFrame }, { explain }] =
    await Promise.all(["stage/stage", "stage/frame", "language"].map(load));
  const kit = await loadKit(id);
  const idle = () => null;
  return scenes.flatMap(({ setup, moment, ranking, events, actions, refusals }) => {
    const frame = createFrame(kit.game, setup, idle);
    document.body.replaceChildren(frame.element);
    const services = { act: idle, ready: idle, controls: idle, redraw: idle, takeBack: idle, skip: idle };
    const stage = mountStage(frame, kit, setup, {
      ...services, home: moment.seat ?? 0, name: (seat) => names[seat], parts: async () => [],
    });
    stage.view.draw(moment);
    const said = [
      ...events.map((event) => [`event ${event.type}`, stage.describe(event) ?? ""]),
      ...actions.map((action) => [`action ${action}`, stage.spell(action) || "nothing"]),
      ...refusals.map((refusal) => [`error ${refusal.code}`, explain(refusal, kit.t, { rules: "" })]),
    ];
    if (moment.actions.length) said.push(["prompt", stage.view.prompt(moment)]);
    const { result } = moment;
    if (result) said.push([`ending ${result.reason}`, stage.reason(result, ranking) || "nothing"]);
    stage.unmount();
    return said;
  });
}"""


def czech_words(game_id):
    """The words of the Czech catalogues, also with the endings that they put after a slot."""
    texts = [page_texts(["cs"], each) for each in (None, game_id)]
    own = [text for each in texts for key, text in each["texts"].items() if key not in each["untranslated"]]
    own += [preset.title.cs for preset in truhla.load(game_id).presets.values()]
    written = " ".join(form for text in own for form in ([text] if isinstance(text, str) else text.values()))
    endings = {"", *re.findall(r"\}([^\W\d_]+)", written)}
    words = WORD.findall(re.sub(r"\{\w+\}", " ", written))
    return {(word + ending).lower() for word in (*words, *NAMES) for ending in endings}


def kind_of(action):
    """Actions that differ only in their cards, squares and numbers are worded alike."""
    return re.sub(r"\b(\w*\d\w*|[TJQKA][CDHS])\b", "_", action)[:16]


def event_kind(event):
    wording = (
        f"{key}={kind_of(str(fact))}" for key, fact in event.items() if not isinstance(fact, list | dict)
    )
    return " ".join(wording)


def refusals(state, seat, tried):
    for action in tried:
        try:
            state.apply(seat, action)
        except truhla.IllegalAction as refusal:
            yield refusal.as_json()


def scenes(game_id):
    """A scene wherever the tour shows a side something of a kind that it has not been shown."""
    states, random, met = tour(game_id), Random(1), set()
    by_kind = defaultdict(list)
    for state in states:
        if state.last and not state.last.startswith("*"):
            by_kind[kind_of(state.last[2:])].append(state.last[2:])

    def new(side, items, kind):
        found = {(side, kind(item)): item for item in items if (side, kind(item)) not in met}
        met.update(found)
        return list(found.values())

    for number, state in enumerate(states):
        game = state.game
        for seat in (None, *range(min(game.players, 2))):
            tried = [random.choice(each) for each in by_kind.values()] if number % 8 == 0 else ()
            refused = refusals(state, seat, tried) if seat in state.actors else ()
            told = {
                "events": new(seat, state.events(seat), event_kind),
                "actions": new(seat, (*state.actions(seat)[:60], *state.courtesies(seat)), kind_of),
                "refusals": new(seat, refused, lambda refusal: refusal["code"]),
            }
            if new(seat, filter(None, [state.result]), lambda result: result.reason) or any(told.values()):
                setup = {"players": game.players, "rules": game.rules, "options": dict(game.options)}
                yield {"setup": setup, "moment": moment(state, seat), "ranking": state.ranking(), **told}


def moment(state, seat):
    return {
        "view": state.view(seat),
        "seat": seat,
        "actors": [actor for actor in state.actors if actor != truhla.CHANCE],
        "actions": state.actions(seat),
        "courtesies": state.courtesies(seat),
        "result": state.result and state.result._asdict(),
        "parts": [],
        "history": [],
        "timer": None,
        "restUntil": 0,
    }


@pytest.mark.parametrize("game_id", truhla.catalog())
def test_all_that_a_game_says_from_each_side_is_in_czech_words(device, game_id):
    shown = json.loads(json.dumps(list(scenes(game_id))))
    said = device(locale="cs").visit().page.evaluate(WORDED, [game_id, NAMES, shown])
    assert {"event", "action", "prompt", "ending"} <= {what.split()[0] for what, _ in said}
    czech = czech_words(game_id)
    assert {what: text for what, text in said if set(WORD.findall(text.lower())) - czech} == {}
    endings = [text for what, text in said if what.startswith("ending")]
    assert [text for text in endings if "soupeř" in text.lower()] == [], "the loser reads it too"
