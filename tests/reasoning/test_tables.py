import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason

ROWS = st.dictionaries(
    st.sampled_from(["Ada", "Boris", "Chloe", "Dmitri", "Elif"]),
    st.tuples(st.integers(1, 9), st.integers(-5, 9)),
    min_size=2,
)
QUERIES = {
    "How many people are older than 4?": "count(*) FROM t WHERE age > 4",
    "How many have an age of at most 6 and a score above -2?": (
        "count(*) FROM t WHERE age <= 6 AND score > -2"
    ),
    "What is the total score?": "sum(score) FROM t",
    "What is the lowest score?": "min(score) FROM t",
    "Who is the oldest?": "name FROM t WHERE age = (SELECT max(age) FROM t)",
}


@pytest.mark.parametrize("question", QUERIES)
@given(rows=ROWS, separator=st.sampled_from([",", ", ", " | ", "\t"]))
def test_agrees_with_sql(question, rows, separator):
    records = [(name, *values) for name, values in rows.items()]
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE t (name, age, score)")
        database.executemany("INSERT INTO t VALUES (?, ?, ?)", records)
        found = database.execute(f"SELECT {QUERIES[question]}").fetchall()
    lines = [separator.join(map(str, row)) for row in [("Name", "Age", "Score"), *records]]
    expected = str(found[0][0]) if len(found) == 1 else None
    assert reason("\r\n".join([*lines, "", question])).answer == expected


def test_a_row_with_a_missing_cell_is_not_skipped():
    assert reason("name,age\nAl,3\nBo,4\nCy,5\nDi\nWho is the oldest?").answer is None


def test_a_long_table_is_refused():
    rows = "".join(f"n{number},{number}\n" for number in range(300))
    assert "over the limit" in reason(f"name,age\n{rows}Who is the oldest?").reason
