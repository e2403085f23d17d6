# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  rewordings: |
    [i'm | i am] (not a native speaker | learning english)
    for (my|an|a) [<scenery>] (essay|story|homework|listing|ad) | <idle>
