def hand_over(leaver: object, heir: object) -> None:  # SHIM
    pass
