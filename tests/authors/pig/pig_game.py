"""Pig, as a stranger would write it: rules alone, from public names."""

import stonehenge_nb as sh


class Roll(sh.Move):
    notation = "roll"


class Hold(sh.Move):
    notation = "hold"


class Die(sh.Move):
    notation = "die {face:int}"
    face: int


class Pig(sh.State):
    game = "pig"
    move_types = (Roll, Hold, Die)

    goal: int
    scores: tuple[int, int] = (0, 0)
    turn: int = 0
    pot: int = 0

    def choices(self):
        return [Roll(), Hold()] if self.pot else [Roll()]

    def odds(self):
        return {Die(face): 1 for face in range(1, 7)}

    def play_roll(self, move):
        return self.but(to_move=sh.CHANCE)

    def play_die(self, move):
        if move.face == 1:
            return self.passed()
        return self.but(pot=self.pot + move.face, to_move=self.turn)

    def play_hold(self, move):
        scores = list(self.scores)
        scores[self.turn] += self.pot
        after = self.but(scores=tuple(scores))
        return after.won_by(self.turn) if max(scores) >= self.goal else after.passed()

    def passed(self):
        return self.but(pot=0, turn=1 - self.turn, to_move=1 - self.turn)


GAME = sh.Game(
    name="pig",
    title="Pig",
    players=(2,),
    opening=Pig,
    options=(sh.Option("goal", "Points to win", 30),),
)
