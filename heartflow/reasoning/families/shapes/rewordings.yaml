# Tried where the grammar can't read a question as it is. See parsing/rewording.py.
en:
  scene: <everyday_scene>
  rewordings: <idle>
zh:
  rewordings: <idle>
