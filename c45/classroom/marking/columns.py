"""Which columns of a form's export name the student, the variant and each question."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import listed, tr
from c45.tables.source import TextColumn, TextTable, folded

# What Google Forms, Microsoft Forms, Moodle and teachers write, in our four languages.
# A heading is of the first kind that it fits.
HEADINGS = {
    "variant": r"\bvari[ae]n|\bversi|套|版本|卷",
    "id": r"mail|correo|surel|邮|user ?name|log.?in|usuario|pengguna"
    r"|用户名|账号|[学编]号|\bid\b"
    r"|(student|matriculation|registration) (n[ou]|code)|matr[ií]cula|c[oó]digo|\b(ni[ms]|dni)\b",
    "name": r"full name|completo|lengkap|姓名|nombres? y apellido",
    "last name": r"(last|family) name|surname|apellido|belakang|akhir|姓",
    "first name": r"(first|given) name|depan|^名$",
    "any name": r"\bname|\bnombre|\bnama|名字|名称|学生"
    r"|^(student|estudiante|alumn[oa]|(maha)?siswa)$",
}
ANONYMOUS = re.compile("an[oó]nym?ous|an[oó]nimo?|匿名")
ANSWER = r"response|answer|respuesta|respon|tanggapan|jawaban|答案|回答|作答|答题"
QUESTION = r"q|question|no\.?|#|p|pregunta|soal|pertanyaan|nomor|问题|试题|题目|题|第"
NUMBERED = re.compile(rf"(?:({ANSWER})|{QUESTION})? ?(\d{{1,4}})(?:(?: ?题|(?!\w)).*)", re.DOTALL)
DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")


class Picks(NamedTuple):
    """The teacher's own choice of columns. What is left empty is guessed."""

    student: tuple[str, ...] = ()
    variant: str = ""


class Columns(NamedTuple):
    names: Sequence[TextColumn]  # together they are the student's name
    ids: Sequence[TextColumn]  # each tells two students of one name apart
    identifying: Sequence[TextColumn]  # all that say who the student is
    variant: TextColumn | None
    answers: Mapping[int, TextColumn]
    is_in_doubt: bool  # no heading said which column names the student


def columns_of(table: TextTable, picks: Picks) -> Columns:
    for name in (*picks.student, picks.variant):
        if name and name not in table.names:
            raise C45Error(
                tr(
                    "The answers have no column “{name}”. They have {columns}.",
                    name=name,
                    columns=listed(table.names),
                )
            )
    own = [each for each in table.columns if not _is_about_another(each, table)]
    unpicked = [each for each in own if each.name not in (*picks.student, picks.variant)]
    answers = _answer_columns(unpicked)
    others = [
        each
        for each in own
        if (each.name in picks.student or not NUMBERED.fullmatch(folded(each.name)))
        and _says_something(each, table)
    ]
    kinds = {each.name: _kind_of(each) for each in others}

    def of_kind(*wanted: str) -> list[TextColumn]:
        return [each for kind in wanted for each in others if kinds[each.name] == kind]

    variant = table.column(picks.variant) if picks.variant else next(iter(of_kind("variant")), None)
    ids = of_kind("id")
    names = of_kind("name")[:1] or [
        *of_kind("first name", "any name")[:1],
        *of_kind("last name")[:1],
    ]
    if picks.student:
        picked = list(map(table.column, picks.student))
        names = [each for each in picked if each not in ids] or picked[:1]
    is_in_doubt = not (names or ids)
    unknown = [each for each in of_kind("") if each is not variant and not _has_dates(each)]
    names = names or ids[:1] or unknown[:1]
    identifying = [e for e in others if e in names or kinds[e.name] not in ("", "variant")]
    return Columns(names, ids, identifying, variant, answers, is_in_doubt)


def _kind_of(column: TextColumn) -> str:
    heading = folded(column.name).replace("_", " ").strip(" *:?")
    return next((kind for kind, words in HEADINGS.items() if re.search(words, heading)), "")


def _is_about_another(column: TextColumn, table: TextTable) -> bool:
    """A quiz repeats each heading, as in "Name [Score]" or "Points - Name"."""
    stems = (re.sub(r" \[[^\]]*\]$", "", column.name), column.name.partition(" - ")[2])
    return any(stem != column.name and stem in table.names for stem in stems)


def _says_something(column: TextColumn, table: TextTable) -> bool:
    """A form may export an empty name, the address "anonymous", and its own number for each row."""
    is_first = column is table.columns[0] and len(table.columns) > 1
    if is_first and folded(column.name) == "id" and _has_dates(table.columns[1]):
        return False
    return any(not ANONYMOUS.fullmatch(folded(each)) for each in column.values)


def _has_dates(column: TextColumn) -> bool:
    return bool(column.values) and all(map(DATE.match, column.values))


def _answer_columns(columns: Sequence[TextColumn]) -> dict[int, TextColumn]:
    """Find the columns such as "Q3" or "3. IG of Wind". Moodle's "Question 3" is only its text."""
    numbered = [
        (found, each) for each in columns if (found := NUMBERED.fullmatch(folded(each.name)))
    ]
    responses = {found[2] for found, _ in numbered if found[1]}
    answers: dict[int, TextColumn] = {}
    for found, column in numbered:
        if found[2] in responses and not found[1]:
            continue
        if (number := int(found[2])) in answers:
            raise C45Error(
                tr(
                    "The columns “{first}” and “{second}” both answer question {number}.",
                    first=answers[number].name,
                    second=column.name,
                    number=number,
                )
            )
        answers[number] = column
    return answers
