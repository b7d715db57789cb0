"""The pictures inside a step, as HTML that `pictures.css` lays out."""

from c45.document.pictures import Areas, Curve, Forms, Picture, Ranking, Trials
from c45.player.pictures import pruning, scores


def picture_html(picture: Picture) -> str:
    match picture:
        case Areas():
            return scores.areas(picture)
        case Ranking():
            return scores.ranking(picture)
        case Curve():
            return scores.curve(picture)
        case Forms():
            return pruning.forms(picture)
        case Trials():
            return pruning.trials(picture)
    raise TypeError(f"No way to draw {picture}")
