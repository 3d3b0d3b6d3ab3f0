"""XML from a tool that we do not trust."""

from typing import TYPE_CHECKING

from zaip_lint.inputs.errors import ReportError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element


def parse_xml(data: bytes, name: str) -> "Element":
    """The root, with comments kept and namespaces dropped. An external DTD is accepted and never loaded."""
    from xml.etree.ElementTree import ParseError, TreeBuilder

    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser

    parser = DefusedXMLParser(target=TreeBuilder(insert_comments=True))
    try:
        parser.feed(data)
        root: Element = parser.close()
    except DefusedXmlException as error:
        raise ReportError(name, "declares XML entities, which are refused; a report needs none") from error
    except (ParseError, LookupError, ValueError) as error:
        raise ReportError(name, f"is cut off or is not XML ({error}); write the report again") from error
    for element in root.iter():
        if isinstance(element.tag, str):
            element.tag = element.tag.rpartition("}")[2]
    return root
