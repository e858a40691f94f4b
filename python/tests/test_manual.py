import doctest
import re


def test_the_examples_of_the_manual_hold(root):
    blocks = re.findall(r"```pycon\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 5 and not failed
