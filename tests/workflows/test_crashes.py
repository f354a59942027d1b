from tests.support.dying import DyingOffice
from tests.support.office import DENISE, signed

SSN = "219-09-9999"


def test_killed_at_every_step_it_finishes_and_sends_nothing_twice(office, smtp, imap, finance):
    office = DyingOffice(office.chat)

    def send():
        """The sender dies with its message out, so a person must say that it arrived."""
        office.decide()
        office.later(minutes=1)
        assert "cannot tell" in office.shown
        office.decide()

    office.say(DENISE, "Get a W-9 from Dana Harper")
    office.decide()
    send()
    office.later(hours=73)
    send()
    imap.answer(smtp.letters[-1], "Name: Dana Q. Harper\nCity, state and ZIP code: Chicago, IL 60614")
    office.work()
    office.decide()
    send()
    office.vendor(smtp.letters[-1]).post(ssn=SSN)
    office.work()
    send()
    vendor = office.vendor(smtp.letters[-1])
    vendor.upload(signed(vendor.post(number=SSN).data))
    office.work()
    office.decide()
    send()

    assert office.run.state == "done" and office.deaths > 40
    assert len(smtp.letters) == len({letter["Message-ID"] for letter in smtp.letters}) == 4
    assert [body["data"]["tin"]["value"] for body in finance.bodies] == [SSN]
    notices = [notice["conclusion"] for notice in office.notices("E04")]
    assert sum("The signed form is filed" in notice for notice in notices) == 1
