from engine.opponents.rows.easy import choose as choose
