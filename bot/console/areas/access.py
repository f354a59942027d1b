"""Who sees what, today or on a past date."""

from datetime import date

from flask import render_template, request
from pydantic import BaseModel, Field

from admin.access_history import access_on
from admin.knowledge.usage import current_files
from bot.console.area import Area, roles
from bot.console.forms import filled
from bot.console.visitor import reader, visitor
from permissions.roles import ADMIN, AUDITOR
from permissions.rules import EVERYONE

area = Area("access", label="matrix.title", allowed=roles(ADMIN, AUDITOR), order=40, group="admin")


class Asked(BaseModel):
    day: date = Field(default=date.max, ge=date(1970, 1, 1))


@area.get("")
def index() -> str:
    context = visitor()
    day = min(filled(Asked, request.args).day, context.today)
    access = access_on(reader(), day)
    named = {role for grants in access.rules.grants.values() for role in grants}.union(*access.roles.values())
    holders = {
        role: [person for person, held in access.roles.items() if role in held]
        for role in sorted(named - {EVERYONE})
    }
    # Who could see a document in the past is not logged, and one that the viewer may not see is not named.
    documents = (context.company.documents[file] for file in current_files(context) if day == context.today)
    restricted = [document for document in documents if document.visible_to]
    return render_template(
        "access/index.html", day=day, access=access, holders=holders, restricted=restricted, everyone=EVERYONE
    )
