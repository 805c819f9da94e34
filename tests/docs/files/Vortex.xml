<SPARK>
  <System>
    <attrib id="groups">
      <Group>
        <attrib id="emitters">
          <RandomEmitter>
            <attrib id="flow" value="250"/>
          </RandomEmitter>
        </attrib>
        <attrib id="modifiers">
          <Vortex>
            <attrib id="killing particles enabled" value="true"/>
          </Vortex>
        </attrib>
      </Group>
    </attrib>
  </System>
</SPARK>
