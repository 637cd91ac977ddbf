import os

# Real OpenAL where there is one, but never a loudspeaker. pyglet reads these when it is first imported.
os.environ |= {"PYGLET_AUDIO": "openal,silent", "ALSOFT_DRIVERS": "null"}
