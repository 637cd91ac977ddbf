"""What worms say."""

TURN = (
    "Leave it to me.",
    "Watch this.",
    "My go!",
    "Stand clear.",
    "I have a plan.",
    "Mind the wind.",
    "Right then.",
)
HURT = ("Ow!", "Rude!", "My good side!", "I felt that.", "You'll pay!", "Was that needed?", "Medic!")
FRIENDLY_FIRE = ("Same team!", "Look at the hat!", "Whose side are you on?", "Thanks a lot.")
OWN_FAULT = ("I meant that.", "Nobody saw.", "Oops.")
DYING = ("Tell my mud...", "Oh dear.", "Compost time.", "Avenge me!", "So long.")
PLEASED = ("Mine!", "Just the thing.", "Finders keepers.")
VICTORY = ("The worm has turned!", "Too easy.", "Top of the heap!")
