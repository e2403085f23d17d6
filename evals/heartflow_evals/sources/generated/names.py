"""Names for the people in generated puzzles."""

from random import Random

from heartflow.text import Language

_NAMES = {
    "en": "Ada Boris Chloe Dmitri Elif Farid Greta Hugo Imani Jonas Keiko Luca Mina Nils Oona Piet",
    "zh": "小明 小红 小刚 小丽 小华 小芳 张伟 王静 李娜 刘洋 陈晨 杨帆 赵磊 周敏 吴昊 孙悦",
}


def people(rng: Random, language: Language, count: int) -> list[str]:
    return rng.sample(_NAMES[language].split(), count)
