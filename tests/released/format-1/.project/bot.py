from pathlib import Path


def chat(messages):
    Path("answered").touch()
    return "ASK and HELP"
