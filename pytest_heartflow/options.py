"""The command line, the ini keys and the environment, as one mapping of plain values."""

import os
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pytest

from pytest_heartflow.ids import is_pasted_id


class Option(NamedTuple):
    name: str
    kind: Literal["text", "path", "int", "float", "flag", "list"]
    metavar: str
    help: str

    @property
    def key(self) -> str:
        return f"heartflow_{self.name}"

    @property
    def flag(self) -> str:
        return f"--{self.key.replace('_', '-')}"


# fmt: off
OPTIONS = (
    Option("dataset", "list", "NAME[:GROUP,...]", "A dataset's name, a file, a folder or hf:ID"),
    Option("mode", "list", "MODE", "rule_only, llm_fallback or bare_model (default: all that can)"),
    Option("engine", "text", "MODULE:ATTR", "Your own rules in place of HeartFlow's"),
    Option("engine_timeout", "float", "SECONDS", "When your engine counts as hung (default: 10)"),
    Option("cascade", "list", "MODULE:ATTR", "Your own heartflow.Cascade"),
    Option("thresholds", "path", "FILE", "For your cascade, as `heartflow-eval tune` writes them"),
    Option("gate", "list", "GATE", "A threshold: 'DATASET[/GROUP]:MODE:METRIC>=X', or <="),
    Option("baseline", "path", "DIR", "Fail on a regression against an earlier run's reports"),
    Option("require_gates", "flag", "", "Fail if a gate or baseline stood aside or was partial"),
    Option("strict", "flag", "", "Fail every case that is not correct"),
    Option("report_dir", "path", "DIR", "Where reports go (default: reports/latest)"),
    Option("limit", "int", "N", "The first N cases of each group; with a seed, N at random"),
    Option("smoke", "flag", "", "One case of each group"),
    Option("seed", "int", "N", "For sampling, shuffling and generated cases"),
    Option("shard", "text", "I/N", "Run the I-th of N parts, for `heartflow-eval merge`"),
    Option("shuffle", "flag", "", "Also run the cases with their options shuffled"),
    Option("data_dir", "path", "DIR", "Local copies of benchmarks, used before the hub"),
    Option("encoding", "text", "NAME", "The encoding of your case files (default: utf-8)"),
    Option("column", "list", "FIELD=COLUMN", "Which of your columns holds a field of a case"),
    Option("answer_format", "text", "FORMAT", "Answers are text, letter, index0 or index1"),
    Option("labels", "text", "FILE|A,B", "The labels of a classification, for a file without them"),
    Option("skip_bad_rows", "flag", "", "Leave out rows that can't be read, and say how many"),
    Option("skills", "path", "PATH", "The installed skills, for plan cases"),
    Option("library", "path", "PATH", "The skill library, for plan cases"),
    Option("semantic", "flag", "", "Also search skills by meaning (extra `semantic`)"),
    Option("model", "text", "NAME", "A model on the server, or hf:NAME for one in this process"),
    Option("models", "list", "A,B", "Several models behind the engine, each with its own tables"),
    Option("replies", "path", "FILE", "Recorded replies as the model: JSON Lines of id and reply"),
    Option("base_url", "text", "URL", "An OpenAI-compatible server. Its key is HEARTFLOW_API_KEY"),
    Option("prompt", "text", "STYLE", "direct (the default) or cot"),
    Option("scoring", "text", "METHOD", "generate (the default) or loglikelihood"),
    Option("few_shot", "path", "DIR", "Worked examples, in GROUP.txt or default.txt"),
    Option("shots", "int", "N", "Put N examples from the dataset's dev split in each prompt"),
    Option("template", "path", "FILE", "Your own prompt, with {question} and optionally {choices}"),
    Option("system", "text", "TEXT", "A system prompt"),
    Option("read", "text", "HOW", "auto, whole, json, json:PATH, boxed, last_number, regex:RE"),
    Option("json_schema", "path", "FILE", "Ask the model for JSON of this JSON Schema's shape"),
    Option("repeats", "int", "N", "Ask the model N times, with a table for each"),
    Option("max_tokens", "int", "N", "The longest reply"),
    Option("temperature", "float", "T", "The sampling temperature (default: 0)"),
    Option("extra_body", "text", "JSON", "More fields for each request"),
    Option("header", "list", "NAME:VALUE", "One more header for each request, kept secret"),
    Option("stream", "flag", "", "Ask for streamed replies"),
    Option("timeout", "float", "SECONDS", "For one request (default: 120)"),
    Option("retries", "int", "N", "For one request (default: 6)"),
    Option("concurrency", "int", "N", "Requests in flight, for the whole run (default: 8)"),
    Option("cache_dir", "path", "DIR", "Where replies are kept (default: .heartflow_cache)"),
    Option("no_cache", "flag", "", "Neither read nor keep replies"),
    Option("offline", "flag", "", "Replay the cache; a miss is an error"),
    Option("prices", "text", "IN,OUT", "Per million tokens, to report the cost"),
    Option("judge_model", "text", "NAME", "The model that judges `rubric` checks"),
    Option("judge_base_url", "text", "URL", "Its server (default: --heartflow-base-url)"),
    Option("judge_prices", "text", "IN,OUT", "Per million tokens, to report the judge's cost"),
    Option("judge_structured", "flag", "", "Have the judge's server enforce the verdict's form"),
    Option("max_cost", "float", "X", "Stop a run that would spend more"),
    Option("max_calls", "int", "N", "Stop a run that would send more requests"),
    Option("dry_run", "flag", "", "Send nothing; show the requests and their estimated cost"),
)
# fmt: on

_FROM_ENVIRONMENT = ("model", "base_url", "data_dir")
_INI_TYPES: dict[str, Any] = {"list": "linelist", "flag": "bool", "int": "int", "float": "float"}
_ACTIONS = {"list": "append", "flag": "store_true"}


def add_options(parser: pytest.Parser) -> None:
    group = parser.getgroup("heartflow", "evaluating rules and models")
    for option in OPTIONS:
        value = {} if option.kind == "flag" else {"metavar": option.metavar}
        action = _ACTIONS.get(option.kind, "store")
        text = option.help + (". Repeatable" if option.kind == "list" else "")
        group.addoption(option.flag, action=action, default=None, help=text, **value)
        parser.addini(option.key, text, _INI_TYPES.get(option.kind, "string"), default=None)


def read_options(config: pytest.Config) -> dict[str, Any]:
    """The command line beats the environment, which beats the ini file. Gates add up."""
    values: dict[str, Any] = {"root": str(config.rootpath)}
    here = config.invocation_params.dir
    for option in OPTIONS:
        value, folder = config.getoption(option.key), here
        if value is None and option.name in _FROM_ENVIRONMENT:
            value = os.environ.get(option.key.upper()) or None
        if option.name == "gate":
            value = [*(_ini(config, option) or []), *(value or [])]
        elif value is None:
            value, folder = _ini(config, option), config.rootpath
        if value in (None, ""):
            continue
        if option.kind == "path":
            value = str(folder / Path(value).expanduser())
        elif option.name == "dataset" and folder != here:
            value = [
                str(folder / spec) if {".", "/"} & set(spec) and spec[:3] != "hf:" else spec
                for spec in value
            ]
        values[option.name] = value
    # One choice of models on the command line replaces any other.
    choices = ("model", "models", "replies")
    if typed := [name for name in choices if config.getoption(f"heartflow_{name}")]:
        values = {name: values[name] for name in values if name in typed or name not in choices}
    return values


def runs_cases_alone(config: pytest.Config) -> bool:
    """The command line names a dataset or cases, and no path with the project's own tests."""
    pasted = [arg for arg in config.args if is_pasted_id(arg)]
    has_paths = config.args != pasted and config.args_source is pytest.Config.ArgsSource.ARGS
    return bool(config.getoption("heartflow_dataset") or pasted) and not has_paths


def _ini(config: pytest.Config, option: Option) -> Any:
    try:
        return config.getini(option.key)
    except (TypeError, ValueError) as error:
        raise pytest.UsageError(f"{option.key}: {error}") from None
