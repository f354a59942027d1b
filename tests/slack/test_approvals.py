def test_a_claim_is_approved_by_button_and_exported(slack, serve, harborline, tmp_path):
    bot = serve(harborline, ASKFIN_EXPORT_FOLDER=str(tmp_path / "out"))
    ana, chris = bot.user("ana.petrov"), bot.user("chris.novak")
    plan = slack.ask(ana, "File a claim for $42 taxi yesterday")
    gate = slack.reply_to(lambda: slack.click(ana, plan, "Approve"), slack.dm(chris))
    assert "42.00 USD" in gate.text and not (tmp_path / "out").exists()
    bot.settle()
    done = slack.reply_to(lambda: slack.click(chris, gate, "Approve"), slack.dm(ana))
    assert "handed to the finance system" in done.text
    assert len(list((tmp_path / "out").iterdir())) == 1
