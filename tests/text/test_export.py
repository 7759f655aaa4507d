from bot.text.league.export import write_csv


def test_the_decimal_mark_goes_with_the_separator():
    def written(separator):
        return write_csv(["name", "a", "b"], [["Dr. Ayşe", 3.33, -2]], separator).decode("utf-8-sig").splitlines()

    assert written(",") == ["name,a,b", '"Dr. Ayşe",3.33,-2']
    assert written(";") == ["name;a;b", '"Dr. Ayşe";"3,33";-2']
