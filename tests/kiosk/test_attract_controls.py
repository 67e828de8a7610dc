def test_the_solver_between_visitors_has_no_controls(walk_up):
    visitor = walk_up()
    visitor.until(lambda: visitor.program.attract and visitor.actions)
    assert "invitation" in visitor.words()
    assert not any(name.startswith("watch:") for name in visitor.words())
